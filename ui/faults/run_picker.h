#pragma once

#include "ui/faults/inquiry.h"

#include <QWidget>

class QComboBox;

namespace tl {

/// Chooses among the project's runs, and adds, renames, reloads and removes them.
class RunPicker : public QWidget {
public:
    explicit RunPicker(Inquiry& inquiry);

private:
    void showRuns();
    void rename();
    void remove();

    Inquiry& m_inquiry;
    QComboBox* m_runs;
};

/// Reads the chosen run's files again.
void reloadFiles(Inquiry& inquiry);

} // namespace tl
