#pragma once

#include "core/debugging/current_source.h"
#include "ui/faults/coloured_source.h"
#include "ui/faults/fault_analysis.h"
#include "ui/widgets/table_model.h"

#include <QFileSystemWatcher>
#include <QWidget>

class QLabel;

namespace tl {

class TablePanel;

/// One source file, with the heat and the counts of each line. The heat follows the lines when the file is edited.
/// Without the file, it lists the lines of the run.
class SourcePanel : public QWidget {
public:
    explicit SourcePanel(FaultAnalysis& analysis);

private:
    struct Row {
        int number = 0;
        /// Of the run; −1 for a line that it does not list.
        int line = -1;
    };

    std::vector<TableColumn> columns();
    void setUpView();
    const RankedLine* rankedAt(int row) const;
    QVariant hitsAt(int row) const;
    QString textAt(int row) const;
    QVariant heatStyle(int row, int role, double strength) const;

    void takeAnalysis();
    void showCurrentLine();
    void showPlace(const QString& file, int number);
    void readFile();
    void showFile(CurrentSource source, std::vector<SourceLine> text);
    void showColumns();
    void selectNumber();

    FaultAnalysis& m_analysis;
    /// What the rows are of. It changes with them.
    LocalizationPtr m_shown;
    /// As the run or a trace names it, and where it is on this machine.
    QString m_file;
    QString m_path;
    /// As the run numbers the lines.
    int m_number = 0;
    CurrentSource m_source;
    std::vector<SourceLine> m_text;
    std::vector<Row> m_rows;
    TablePanel* m_table;
    QLabel* m_title;
    QWidget* m_findButton = nullptr;
    QAction* m_showsCounts = nullptr;
    QFileSystemWatcher m_watcher;
    Task m_reading;
};

} // namespace tl
