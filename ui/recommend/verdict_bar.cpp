#include "ui/recommend/verdict_bar.h"

#include "core/recommend/reason.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QStringListModel>

namespace tl {

VerdictBar::VerdictBar(QAction* selectSet, QAction* forget)
    : m_mark(plainLabel()), m_verdict(headingLabel()), m_set(toolButton(selectSet, Qt::ToolButtonTextOnly)),
      m_context(toolButton(forget, Qt::ToolButtonTextBesideIcon)),
      m_within(searchBox("within", Tr::tr("Folder or module"))), m_places(new QStringListModel(this))
{
    m_verdict->setObjectName("confidence");
    auto* completer = new QCompleter(m_places, this);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->popup()->setTextElideMode(Qt::ElideLeft);
    m_within->setCompleter(completer);
    rowOf({m_mark, m_verdict, m_set, m_context, nullptr, m_within}, this);
    m_set->hide();
    m_context->hide();
    connect(m_within, &QLineEdit::textChanged, this, &VerdictBar::placeChanged);
}

void VerdictBar::setPlaces(const QStringList& places)
{
    if (places != m_places->stringList())
        m_places->setStringList(places);
}

QStringList VerdictBar::within() const
{
    return m_within->text().trimmed().isEmpty() ? QStringList() : QStringList(m_within->text());
}

void VerdictBar::showAnswer(const Consultation& consultation)
{
    using enum theme::Hue;
    const Answer& answer = consultation.answer;
    const bool isAsked = consultation.current >= 0;
    const QIcon mark = std::array{icon("reject", Red), icon("warning", Orange), icon("info", Blue),
                                  icon("accept", Green)}[static_cast<int>(answer.confidence)];
    m_mark->setPixmap(isAsked ? mark.pixmap(fontMetrics().height()) : QPixmap());
    m_verdict->setText(isAsked ? titleOf(answer.confidence) : QString());
    m_set->defaultAction()->setIconText(Tr::tr("Select the first %1").arg(answer.proposed.size()));
    m_set->defaultAction()->setEnabled(answer.proposed.size() > 1);
    m_set->setVisible(answer.proposed.size() > 1);
    m_context->defaultAction()->setIconText(
        Tr::tr("Context: %1").arg(counted(consultation.contextSteps, Tr::tr("%1 step"), Tr::tr("%1 steps"))));
    m_context->setVisible(consultation.contextSteps > 0);
}

} // namespace tl
