#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/widgets/detail_view.h"

namespace tl {

/// Why the selected line ranks where it does, and what each change that was tried on it did to the tests.
class LineDetails : public DetailView {
public:
    explicit LineDetails(FaultAnalysis& analysis);

private:
    void renew();
    void addActions(DetailText& text, const RankedLine& entry) const;
    void addMendingChange(DetailText& text, int line) const;
    void addTriedChanges(DetailText& text, int line) const;
    void addTests(DetailText& text, const QString& title, const std::vector<int>& tests) const;

    FaultAnalysis& m_analysis;
};

} // namespace tl
