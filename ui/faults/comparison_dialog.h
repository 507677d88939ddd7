#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/widgets/dialog.h"

class QComboBox;

namespace tl {

class DetailView;
struct RunDifference;

/// How the chosen run differs from another: the tests that fail or were mended, and the ranks that moved.
class ComparisonDialog : public Dialog {
public:
    ComparisonDialog(FaultAnalysis& analysis, QWidget* parent);

private:
    void compare();
    void showDifference(const RunDifference& difference);

    FaultAnalysis& m_analysis;
    QComboBox* m_other;
    DetailView* m_view;
    Task m_comparing;
};

} // namespace tl
