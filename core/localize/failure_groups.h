#pragma once

#include "core/localize/tally.h"

namespace tl {

/// Failing tests with similar coverage, which probably have one cause.
struct FailureGroup {
    std::vector<int> tests;
    /// The suspicious line that they all run; −1 for the group of tests that fit no other.
    int sharedLine = -1;
};

/// Puts each failing test in one group, the largest first.
std::vector<FailureGroup> groupFailures(const Tally& tally, const Progress& progress = {});

/// "3 tests through file.c:12".
QString groupTitle(const Run& run, const FailureGroup& group);

} // namespace tl
