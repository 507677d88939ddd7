#pragma once

#include "ui/faults/fault_analysis.h"

#include <QWidget>

class QComboBox;

namespace tl {

/// Chooses among the project's runs, and adds, compares, renames, reloads and removes them.
class RunPicker : public QWidget {
public:
    explicit RunPicker(FaultAnalysis& analysis);

private:
    void showRuns();
    void rename();
    void remove();

    FaultAnalysis& m_analysis;
    QComboBox* m_runs;
    QAction* m_reload = nullptr;
    QWidget* m_compare = nullptr;
};

/// Reads the chosen run's files again.
void reloadFiles(FaultAnalysis& analysis);

} // namespace tl
