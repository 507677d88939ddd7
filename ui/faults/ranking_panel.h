#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/widgets/table_model.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace tl {

class TablePanel;

/// The ranked lines, functions or files, with the filters on them.
class RankingPanel : public QWidget {
public:
    explicit RankingPanel(FaultAnalysis& analysis);

    Level level() const;
    LineFilter filter() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<TableColumn> columns();
    TableColumn placeColumn();
    TableColumn codeColumn();
    void setUpView();
    void addFilters();
    void askRevision();
    void findChangedLines();
    void takeAnalysis();
    void showRanking();
    void showTrials();
    void showColumns();
    void showCurrentLine();

    FaultAnalysis& m_analysis;
    /// What the rows are of. It changes with them.
    LocalizationPtr m_shown;
    std::vector<RankedLine> m_rows;
    /// Whether a row is out of its order, to stay under the mouse.
    bool m_holdsRow = false;
    QComboBox* m_level;
    TablePanel* m_table;
    QToolButton* m_filterButton = nullptr;
    QAction* m_onlyOfTest = nullptr;
    QAction* m_onlyTraced = nullptr;
    QAction* m_onlyChanged = nullptr;
    QString m_revision;
    LineFilter m_changedLines;
    Task m_findingChanges;
};

} // namespace tl
