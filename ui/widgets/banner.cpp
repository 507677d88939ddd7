#include "ui/widgets/banner.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QPainter>
#include <QPushButton>

namespace tl {

Banner::Banner(const QString& objectName) : m_text(plainLabel()), m_button(new QPushButton)
{
    setObjectName(objectName);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* row = rowOf({m_text, m_button}, this);
    row->setContentsMargins(32, 5, 6, 5);
    row->setStretch(0, 1);
    // A copy runs, since the action may give the banner another one.
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_action)); });
    hide();
}

void Banner::say(Tone tone, const QString& text, const QString& buttonText, std::function<void()> action)
{
    m_tone = tone;
    m_action = std::move(action);
    m_text->setText(text);
    m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
    setVisible(!text.isEmpty());
    update();
}

QString Banner::text() const
{
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent*)
{
    const bool warns = m_tone == Tone::Warning;
    const theme::Hue hue = warns ? theme::Hue::Orange : theme::Hue::Blue;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::tint(hue));
    painter.drawRoundedRect(rect(), 4, 4);
    icon(warns ? "warning" : "info", hue).paint(&painter, QRect(8, 0, 17, height()));
}

} // namespace tl
