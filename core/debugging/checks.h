#pragma once

#include "core/base/progress.h"
#include "core/debugging/test_cases.h"

#include <QJsonArray>

namespace tl {

class Recommender;

/// A checking function that a passing test could call, so that it notices the fault that it runs through.
struct SuggestedCheck {
    QString function;
    /// The failing tests that check with it, as indexes into Run::tests; those most like the passing test first.
    std::vector<int> failingTests = {};
    /// The passing test's step for which the recommender gives it; empty if it gives it for none.
    QString step = {};
    /// A call of it from the history, as written; empty if none is known.
    QString example = {};
    /// Why it is suggested, in whole sentences.
    QString reason = {};
};

/// The few best checks that test number `test` lacks, best first; none if the test is no case of the history.
/// `cases` is linkCases(corpus, run), and `recommender` was made from the same corpus. It asks the recommender
/// about each step, so call it off the GUI thread.
std::vector<SuggestedCheck> suggestChecks(const Corpus& corpus, const Recommender& recommender, const Run& run,
                                          const TestCases& cases, int test, const Progress& progress = {});

/// [{"function", "reason", "failingTests": [names], "step", "example"}]: a CC test's "suggestedChecks".
QJsonArray checksJson(const std::vector<SuggestedCheck>& checks, const Run& run);

} // namespace tl
