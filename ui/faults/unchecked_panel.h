#pragma once

#include "core/localize/unchecked.h"
#include "ui/faults/fault_analysis.h"

#include <QWidget>

namespace tl {

class TablePanel;

/// The code that tests run and do not check, as an audit has found it.
class UncheckedPanel : public QWidget {
public:
    UncheckedPanel(FaultAnalysis& analysis, const std::function<void()>& audit);

    /// As of the latest analysis.
    int count() const { return static_cast<int>(m_rows.size()); }

private:
    void takeAnalysis();

    FaultAnalysis& m_analysis;
    /// What the rows are of. It changes with them.
    LocalizationPtr m_shown;
    std::vector<UncheckedCode> m_rows;
    TablePanel* m_table = nullptr;
};

} // namespace tl
