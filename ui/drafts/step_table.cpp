#include "ui/drafts/step_table.h"

#include "core/base/tr.h"
#include "ui/drafts/step_style.h"

#include <QTableView>

namespace tl {

namespace {

QString callsOf(const DraftedStep& step)
{
    if (stateOf(step) == StepState::NoFunction)
        return titleOf(StepState::NoFunction);
    if (step.functions.isEmpty())
        return Tr::tr("No call");
    QStringList names;
    for (const QString& name : step.functions)
        names.append(name.contains(u' ') ? name : name.section(u'.', -1));
    const QString calls = names.join(u", "_s);
    if (!step.doubt.isEmpty())
        return calls + u'?';
    return step.isSettled() ? calls : u"%1(%2?)"_s.arg(calls, step.openParameters().join(u"?, "_s));
}

} // namespace

StepTable::StepTable() : TablePanel("caseSteps", Tr::tr("Steps"), makeColumns(this))
{
    hideBar();
    view()->setSelectionMode(QAbstractItemView::SingleSelection);
    setPlaceholder(Tr::tr("Drafting…"));
}

std::vector<TableColumn> StepTable::makeColumns(const StepTable* table)
{
    const auto stepAt = [table](int row) -> const DraftedStep& { return table->m_draft->steps()[row]; };
    const auto mark = [stepAt](int row, int role) {
        const StepState state = stateOf(stepAt(row));
        return role == Qt::DecorationRole                                         ? QVariant(iconOf(state))
               : role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole ? titleOf(state)
                                                                                  : QVariant();
    };
    return {{.title = u"#"_s, .value = [](int row) { return row + 1; }, .width = 5, .style = mark},
            {.title = Tr::tr("Step"), .value = [stepAt](int row) { return stepAt(row).text.simplified(); }},
            {.title = Tr::tr("Calls"), .value = [stepAt](int row) { return callsOf(stepAt(row)); }, .width = 28}};
}

void StepTable::showDraft(const CaseDraftPtr& draft)
{
    setRowCount(0);
    m_draft = draft;
    setRowCount(draft ? static_cast<int>(draft->steps().size()) : 0);
}

} // namespace tl
