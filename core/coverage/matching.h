#pragma once

#include "core/coverage/recording.h"
#include "core/coverage/results.h"

namespace tl {

struct NameMatching {
    /// For each name, the indexes of its results. There are several where the coverage fused a test's cases.
    std::vector<std::vector<int>> resultsOfTest;
    /// The indexes of the results that no name got.
    std::vector<int> leftovers = {};
    /// Names that fit several different tests. One that lcov's spelling fused gets them all; any other gets none.
    QStringList collisions = {};
};

/// Pairs the distinct names that coverage gives its tests with distinct results:
/// exactly, then as other tools spell them, then by an end that only one test has.
NameMatching matchNames(const QStringList& names, const std::vector<TestResult>& results);

/// Gives the run's tests their outcomes and failures. Skipped tests join the run, though they have no coverage.
Unmatched joinResults(Run& run, const std::vector<TestResult>& results);

} // namespace tl
