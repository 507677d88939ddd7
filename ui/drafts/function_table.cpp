#include "ui/drafts/function_table.h"

#include "core/draft/script.h"
#include "ui/session/places.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QTableView>

namespace tl {

namespace {

QIcon tickOf(bool isCalled)
{
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    return isCalled ? icon("accept", theme::Hue::Green) : QIcon(blank);
}

} // namespace

FunctionTable::FunctionTable(Session& session)
    : TablePanel("stepFunctions", Tr::tr("Functions for the step"), makeColumns(this))
{
    filterBox()->setPlaceholderText(Tr::tr("Find any function (F)"));
    QAction* pick =
        scopedAction(view(), "pickFunctions", "accept", Tr::tr("Use"), Qt::Key_Return, [this] { pickSelected(); });
    pick->setText(Tr::tr("Use the selected functions for the step"));
    QAction* toggle = scopedAction(view(), "toggleFunction", "add", Tr::tr("Add"), Qt::Key_Space,
                                   [this] { emit toggled(functionAt(currentRow()).name); });
    toggle->setText(Tr::tr("Add the function to the step, or take it out"));
    for (QAction* action : {pick, toggle}) {
        action->setToolTip(u"%1 (%2)"_s.arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
        action->setEnabled(false);
        const auto allow = [this, action] { action->setEnabled(currentRow() >= 0); };
        connect(view()->selectionModel(), &QItemSelectionModel::currentRowChanged, action, allow);
        connect(model(), &QAbstractItemModel::modelReset, action, allow);
        addRowAction(action);
        addControl(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    // Here E opens the saved test.
    QAction* edit = addPlaceAction(this, session, [this](int row) { return functionAt(row).location; });
    edit->setText(Tr::tr("Open the function in the editor"));
    edit->setShortcut(QKeyCombination(Qt::SHIFT, Qt::Key_E));
    connect(this, &TablePanel::rowActivated, this, &FunctionTable::pickSelected);
    connect(filterBox(), &QLineEdit::textEdited, this, &TablePanel::selectFirstRow, Qt::QueuedConnection);
}

std::vector<TableColumn> FunctionTable::makeColumns(const FunctionTable* table)
{
    const auto style = [table](int row, int role) {
        const Function& function = table->functionAt(row);
        if (role == Qt::DecorationRole)
            return QVariant(tickOf(table->m_draft->steps()[table->m_step].functions.contains(function.name)));
        return role == Qt::ToolTipRole ? function.name + parameterListOf(function) : QVariant();
    };
    const auto percent = [table](int row) {
        const QVariant chance = table->chanceAt(row);
        return chance.isValid() ? u"%1%"_s.arg(qRound(100 * chance.toDouble())) : QString();
    };
    return {{.title = Tr::tr("Function"),
             .value = [table](int row) { return table->functionAt(row).name; },
             .width = 40,
             .style = style},
            {.title = Tr::tr("Chance"),
             .value = [table](int row) { return table->chanceAt(row); },
             .width = 7,
             .text = percent,
             .help = Tr::tr("The chance that the step needs it")},
            {.title = Tr::tr("Description"), .value = [table](int row) {
                 const Function& function = table->functionAt(row);
                 return function.description.isEmpty() ? parameterListOf(function) : function.description.simplified();
             }}};
}

void FunctionTable::showStep(const CaseDraftPtr& draft, int step, bool isNew)
{
    const QString selected = isNew || currentRow() < 0 ? QString() : functionAt(currentRow()).name;
    setRowCount(0);
    if (isNew)
        filterBox()->clear();
    m_draft = draft;
    m_step = step;
    if (step < 0)
        return;
    m_rows = draft->functionsFor(step);
    setRowCount(static_cast<int>(m_rows.size()));
    const auto same = std::ranges::find(m_rows, draft->recommender.findFunction(selected).value_or(-1));
    if (same != m_rows.end() && selectRow(static_cast<int>(same - m_rows.begin())))
        return;
    view()->scrollToTop();
    if (view()->hasFocus())
        selectFirstRow();
}

const Function& FunctionTable::functionAt(int row) const
{
    return m_draft->recommender.corpus().functions[m_rows[row]];
}

QVariant FunctionTable::chanceAt(int row) const
{
    const std::vector<Recommendation>& results = m_draft->steps()[m_step].answer.results;
    return row < std::ssize(results) ? results[row].probability : QVariant();
}

void FunctionTable::pickSelected()
{
    QStringList names;
    for (const int row : selectedRows())
        names.append(functionAt(row).name);
    if (!names.isEmpty())
        emit picked(names);
}

} // namespace tl
