#pragma once

#include "core/localize/localization.h"

namespace tl {

/// For each line of a run, whether a ranking shows it; empty shows all. It hides lines, and changes no rank.
using LineFilter = std::vector<bool>;

LineFilter linesOfTest(const Run& run, int test);

/// Keeps what both keep.
LineFilter bothOf(LineFilter first, const LineFilter& second);

/// The entries of a ranking that the filter keeps: for functions and files, those with a ranked line that it keeps.
std::vector<RankedLine> filteredRanking(const Localization& localization, Level level, const LineFilter& filter);

} // namespace tl
