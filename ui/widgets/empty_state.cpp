#include "ui/widgets/empty_state.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QPushButton>

namespace tl {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent), m_icon(new QLabel), m_title(headingLabel({}, 1.35)), m_text(mutedLabel()), m_buttons(rowOf({}))
{
    setObjectName("emptyState");
    m_title->setObjectName("emptyTitle");
    for (QLabel* label : {m_icon, m_title, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    m_buttons->setAlignment(Qt::AlignCenter);

    QVBoxLayout* column = columnOf({nullptr, m_icon, m_title, m_text});
    column->setSpacing(12);
    column->addLayout(m_buttons);
    column->addStretch(1);
    QHBoxLayout* row = rowOf({nullptr, nullptr}, this);
    row->insertLayout(1, column, 2);
}

void EmptyState::setContent(const QString& iconName, const QString& title, const QString& text,
                            const std::vector<Button>& buttons)
{
    m_icon->setPixmap(icon(iconName, theme::Hue::Grey).pixmap(QSize(48, 48), devicePixelRatio()));
    m_title->setText(title);
    m_text->setText(text);
    setFocusProxy(nullptr);
    for (QPushButton* old : findChildren<QPushButton*>()) {
        // Its own click may have led here.
        old->setParent(nullptr);
        old->deleteLater();
    }
    for (const Button& wanted : buttons) {
        auto* button = new QPushButton(wanted.text);
        connect(button, &QPushButton::clicked, this, wanted.action);
        m_buttons->addWidget(button);
    }
    setFocusProxy(findChild<QPushButton*>());
}

} // namespace tl
