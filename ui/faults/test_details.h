#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/widgets/detail_view.h"

namespace tl {

struct Explanation;
struct SuggestedCheck;

/// Why the selected test has its verdict, how it failed, and what the history knows of it.
class TestDetails : public DetailView {
public:
    explicit TestDetails(FaultAnalysis& analysis);

private:
    void renew();
    void addVerdict(DetailText& text, int test, const Explanation& why) const;
    void addAdvice(DetailText& text, int test, const Explanation& why) const;
    void addNearest(DetailText& text, const Explanation& why) const;
    void addFailure(DetailText& text, int test) const;
    void addChecks(DetailText& text, const std::vector<SuggestedCheck>& checks) const;
    void addSteps(DetailText& text, int test) const;
    void addTestLink(DetailText& text, int test) const;
    void addFunctionLink(DetailText& text, const QString& function) const;

    FaultAnalysis& m_analysis;
    /// What the links lead into.
    RunPtr m_run;
    Task m_explaining;
};

} // namespace tl
