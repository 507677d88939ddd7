#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/widgets/dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace tl {

/// The settings of the published ensemble, and what counts as test code.
class MethodDialog : public Dialog {
public:
    MethodDialog(FaultAnalysis& analysis, QWidget* parent);

    void accept() override;

private:
    QSpinBox* addNumber(const QString& objectName, const QString& label, int least, int most);
    void showOptions(const LocalizeOptions& options);
    void checkPattern();

    FaultAnalysis& m_analysis;
    QFormLayout* m_form;
    QComboBox* m_combo;
    QComboBox* m_pca;
    QSpinBox* m_chunk = nullptr;
    QSpinBox* m_parts = nullptr;
    QSpinBox* m_trees = nullptr;
    QSpinBox* m_seed = nullptr;
    QLineEdit* m_pattern;
    QLabel* m_matches;
    QCheckBox* m_includeTests;
};

} // namespace tl
