#pragma once

#include "core/localize/comparison.h"
#include "ui/faults/fault_analysis.h"
#include "ui/widgets/table_model.h"

#include <QStackedWidget>

namespace tl {

class CostChart;
class EmptyState;
class TablePanel;

/// The paper's table and its chart: what each detector's verdicts cost, given the lines marked faulty.
class CostPanel : public QStackedWidget {
public:
    explicit CostPanel(FaultAnalysis& analysis);

    /// Of the latest analysis; none while they are being worked out.
    std::vector<CostRow> rows() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<TableColumn> columns();
    void catchUp();
    void compareAll();
    void showRows(std::vector<CostRow> rows);

    FaultAnalysis& m_analysis;
    /// What was last asked about, and what the rows are of.
    LocalizationPtr m_asked;
    LocalizationPtr m_shown;
    std::vector<CostRow> m_rows;
    EmptyState* m_empty;
    QWidget* m_content;
    QWidget* m_compareButton = nullptr;
    TablePanel* m_table;
    CostChart* m_chart;
    Task m_costing;
};

} // namespace tl
