#include "ui/faults/unchecked_panel.h"

#include "core/localize/reports/report.h"
#include "ui/faults/suspect_delegate.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_panel.h"

#include <QHeaderView>
#include <QTableView>

namespace tl {

UncheckedPanel::UncheckedPanel(FaultAnalysis& analysis, const std::function<void()>& audit) : m_analysis(analysis)
{
    std::vector<TableColumn> columns;
    for (const QString& title : uncheckedHeader()) {
        columns.push_back({title, [this, at = std::ssize(columns)](int row) {
                               return uncheckedRow(m_shown->run(), m_rows[row])[at];
                           }});
    }
    m_table = new TablePanel("unchecked", Tr::tr("Unchecked code"), columns);
    QTableView* view = m_table->view();
    const auto findingAt = [this](const QModelIndex& index) {
        const QStringList row = uncheckedRow(m_shown->run(), m_rows[m_table->model()->ownerRow(index.row())]);
        return SuspectDelegate::Suspect{row[1], row[0],
                                        Tr::tr("These tests still pass %1: %2").arg(row[2], row[3]).remove(u'`')};
    };
    // One column shows what the four hold for sorting and export.
    view->setItemDelegate(new SuspectDelegate(findingAt, view));
    for (int column = 1; column < std::ssize(columns); ++column)
        view->hideColumn(column);
    view->horizontalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 8);
    m_table->addControl(toolButton(scopedAction(this, "audit", "experiment", Tr::tr("Audit"), {}, audit),
                                   Qt::ToolButtonTextBesideIcon));
    m_table->addRowAction(scopedAction(view, "editUnchecked", "edit", Tr::tr("&Open in the editor"), Qt::Key_E, [this] {
        if (const int row = m_table->currentRow(); row >= 0)
            m_analysis.edit(m_shown->run().files[m_rows[row].file], m_rows[row].change.line);
    }));
    columnOf({m_table}, this)->setContentsMargins(0, 4, 0, 0);
    setFocusProxy(m_table);

    connect(&analysis, &FaultAnalysis::analysed, this, &UncheckedPanel::takeAnalysis);
    connect(m_table, &TablePanel::currentRowChanged, this, [this](int row) {
        if (row >= 0 && !m_rows[row].tests.empty())
            m_analysis.setCurrentTest(m_rows[row].tests.front());
    });
    connect(m_table, &TablePanel::rowActivated, this,
            [this](int row) { m_analysis.reveal(m_shown->run().files[m_rows[row].file], m_rows[row].change.line); });
}

void UncheckedPanel::takeAnalysis()
{
    const LocalizationPtr previous = std::exchange(m_shown, m_analysis.localization());
    const std::vector<UncheckedCode> before = std::exchange(
        m_rows, m_shown ? uncheckedCodeOf(m_shown->run(), *m_shown->trials) : std::vector<UncheckedCode>());
    if (std::ranges::equal(before, m_rows, {}, &UncheckedCode::change, &UncheckedCode::change))
        m_table->model()->refresh();
    else
        m_table->setRowCount(count());
    const auto isOfAudit = [](const TriedChange& tried) { return tried.change.kind == Change::Kind::Body; };
    m_table->setPlaceholder(m_shown && std::ranges::any_of(m_shown->trials->changes, isOfAudit)
                                ? Tr::tr("The tests noticed every change that has been tried.")
                                : Tr::tr("An audit empties functions and removes statements, in a copy, and lists "
                                         "those whose tests still pass."));
}

} // namespace tl
