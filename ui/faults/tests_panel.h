#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/widgets/table_model.h"

#include <QWidget>

class QComboBox;

namespace tl {

class TablePanel;

/// The run's tests: the failing ones with their messages, and the others with their CC verdicts, which the user can
/// overrule.
class TestsPanel : public QWidget {
public:
    explicit TestsPanel(FaultAnalysis& analysis);

private:
    enum class Show { OfLine, All, Failing, Cc };

    std::vector<TableColumn> columns();
    void addActions();
    bool keeps(int test) const;
    std::vector<int> selectedTests(bool (*hasOutcome)(Outcome)) const;
    void toggleVerdict(bool isCc);
    void editTest();
    void localizeForSelection();
    void takeAnalysis();
    void applyFilter();
    void showCurrentTest();

    FaultAnalysis& m_analysis;
    /// What the rows are of. It changes with them.
    LocalizationPtr m_shown;
    /// The test of each row: failing ones first, then by CC probability.
    std::vector<int> m_tests;
    QComboBox* m_show;
    TablePanel* m_table;
};

} // namespace tl
