#include "ui/recommend/script_panel.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPlainTextEdit>

namespace tl {

ScriptPanel::ScriptPanel(const QList<QAction*>& actions) : m_script(new QPlainTextEdit)
{
    m_script->setObjectName("script");
    m_script->setAccessibleName(Tr::tr("Script"));
    m_script->setReadOnly(true);
    m_script->setFont(theme::codeFont());
    m_script->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_script->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_script->setMinimumHeight(9 * m_script->fontMetrics().height());
    QVBoxLayout* buttons = columnOf({});
    for (QAction* action : actions) {
        QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    rowOf({m_script}, this)->addLayout(buttons);
    hide();
}

void ScriptPanel::showCase(const Consultation& consultation)
{
    setVisible(consultation.steps.size() > 1);
    m_script->setPlainText(consultation.script.trimmed());
    // A blank line parts the steps.
    QTextCursor place(m_script->document());
    place.setPosition(
        static_cast<int>(consultation.script.section(u"\n\n"_s, 0, consultation.current).trimmed().size()));
    place.movePosition(QTextCursor::StartOfBlock);
    m_script->setTextCursor(place);
    m_script->centerCursor();
    QTextEdit::ExtraSelection line = {place, {}};
    line.format.setBackground(theme::tint(theme::Hue::Blue));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_script->setExtraSelections({line});
}

} // namespace tl
