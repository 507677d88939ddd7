#pragma once

#include "ui/faults/fault_analysis.h"

#include <QWidget>

class QComboBox;

namespace tl {

/// Chooses the failing tests to localize for: all, or those of one cause. It shows only where there is a choice.
class CausePicker : public QWidget {
public:
    explicit CausePicker(FaultAnalysis& analysis);

private:
    void showGroups();

    FaultAnalysis& m_analysis;
    QComboBox* m_failing;
};

} // namespace tl
