#pragma once

#include "ui/faults/fault_analysis.h"

#include <QWidget>

class QComboBox;

namespace tl {

/// Chooses the formula, the CC detector and the strategy.
class MethodBar : public QWidget {
public:
    explicit MethodBar(FaultAnalysis& analysis);

private:
    void showOptions();
    void applyChoices();

    FaultAnalysis& m_analysis;
    QComboBox* m_formula;
    QComboBox* m_detector;
    QComboBox* m_strategy;
};

} // namespace tl
