#include "ui/drafts/case_table.h"

#include "ui/drafts/case_dialog.h"
#include "ui/drafts/step_style.h"
#include "ui/session/places.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QTableView>

namespace tl {

namespace {

std::vector<BarPart> barOf(const Readiness& readiness)
{
    std::vector<BarPart> parts;
    for (const StepState state : {StepState::Settled, StepState::Open, StepState::NoFunction}) {
        if (const double count = readiness.count(state); count > 0)
            parts.push_back({count / std::ssize(readiness.steps), theme::colour(hueOf(state))});
    }
    return parts;
}

QVariant iconOfCase(CaseState state)
{
    switch (state) {
    case CaseState::Ready:
        return icon("play", theme::Hue::Green);
    case CaseState::Open:
        return iconOf(StepState::Open);
    case CaseState::NoFunction:
        return iconOf(StepState::NoFunction);
    case CaseState::Done:
        return icon("accept", theme::Hue::Blue);
    default:
        return {};
    }
}

} // namespace

CaseTable::CaseTable(Backlog& backlog, const Survey& survey)
    : TablePanel("backlogCases", Tr::tr("Manual cases"), makeColumns(this)), m_backlog(backlog), m_survey(survey)
{
    addActions();
    connect(this, &TablePanel::rowActivated, this,
            [this](int row) { m_backlog.session().go(linkToCase(m_backlog.cases()[row].name)); });
}

std::vector<TableColumn> CaseTable::makeColumns(const CaseTable* table)
{
    const auto caseAt = [table](int row) -> const BacklogCase& { return table->m_backlog.cases()[row]; };
    const auto settledAt = [table](int row) { return table->readinessAt(row)->count(StepState::Settled); };
    const auto stepsAt = [caseAt](int row) { return static_cast<int>(caseAt(row).content.steps.size()); };
    return {{.title = Tr::tr("Case"), .value = [caseAt](int row) { return caseAt(row).content.title; }},
            {.title = Tr::tr("Drafted"),
             .value =
                 [=](int row) {
                     return table->readinessAt(row) ? QVariant(1.0 * settledAt(row) / stepsAt(row)) : QVariant();
                 },
             .width = 16,
             .text =
                 [=](int row) {
                     return table->readinessAt(row) ? u"%1/%2"_s.arg(settledAt(row)).arg(stepsAt(row)) : QString();
                 },
             .help = Tr::tr("The steps that are drafted with nothing left open"),
             .bar = [table](int row) { return barOf(*table->readinessAt(row)); }},
            {.title = Tr::tr("State"),
             .value = [table](int row) { return table->stateTextAt(row); },
             .width = 19,
             .style =
                 [table](int row, int role) {
                     return role == Qt::DecorationRole ? iconOfCase(table->stateAt(row)) : QVariant();
                 }},
            {.title = Tr::tr("Source"),
             .value =
                 [caseAt](int row) {
                     return caseAt(row).isTyped() ? Tr::tr("Typed in")
                                                  : caseAt(row).places.front().file.section(u'/', -1);
                 },
             .width = 11}};
}

void CaseTable::addActions()
{
    const auto add = [this](const QString& name, const QString& iconName, const QString& text, const QKeySequence& key,
                            bool needsTyped, const std::function<void(const BacklogCase&)>& act) {
        addRowAction(scopedAction(view(), name, iconName, text, key, [this, needsTyped, act] {
            if (currentRow() < 0)
                return;
            const BacklogCase manual = m_backlog.cases()[currentRow()];
            if (needsTyped && !manual.isTyped())
                m_backlog.session().notify(Tr::tr("This case was imported. Change it in its file, and refresh."));
            else
                act(manual);
        }));
    };
    add("editCase", "edit", Tr::tr("&Open in the editor"), Qt::Key_E, false, [this](const BacklogCase& manual) {
        if (manual.isDone())
            openPlace(m_backlog.session(), Location{manual.file});
        else if (manual.isTyped())
            typeCase(this, m_backlog, manual);
        else
            openPlace(m_backlog.session(), manual.places.front());
    });
    add("rewriteCase", {}, Tr::tr("Rewrite the case"), Qt::Key_F2, false,
        [this](const BacklogCase& manual) { typeCase(this, m_backlog, manual); });
    add("removeCase", "remove", Tr::tr("Remove the case"), Qt::Key_Delete, true,
        [this](const BacklogCase& manual) { m_backlog.change(Tr::tr("Remove the case"), {manual.name}); });
}

const Readiness* CaseTable::readinessAt(int row) const
{
    const BacklogCase& manual = m_backlog.cases()[row];
    const auto found = m_survey.readiness().constFind(manual.name);
    const bool isKnown = found != m_survey.readiness().constEnd() && found->steps.size() == manual.content.steps.size();
    return isKnown && !manual.isDone() ? &*found : nullptr;
}

CaseState CaseTable::stateAt(int row) const
{
    const Readiness* readiness = readinessAt(row);
    if (readiness == nullptr)
        return m_backlog.cases()[row].isDone() ? CaseState::Done : CaseState::Unknown;
    return readiness->count(StepState::NoFunction) > 0 ? CaseState::NoFunction
           : readiness->count(StepState::Open) > 0     ? CaseState::Open
                                                       : CaseState::Ready;
}

QString CaseTable::stateTextAt(int row) const
{
    switch (stateAt(row)) {
    case CaseState::Ready:
        return Tr::tr("Ready");
    case CaseState::Open:
        return titleOf(StepState::Open);
    case CaseState::NoFunction:
        return Tr::tr("Needs a function");
    case CaseState::Done:
        return Tr::tr("Saved");
    default:
        return u"…"_s;
    }
}

} // namespace tl
