#pragma once

#include "core/learn/matrix.h"
#include "core/localize/tally.h"

namespace tl {

/// Tests as samples for the learners.
struct TestFeatures {
    /// For each row of the matrix, its test: those of the spectrum, in order.
    std::vector<int> tests;
    /// It reads the run in place, and keeps it alive.
    SparseMatrix matrix;
};

/// A column for each line of the spectrum, which holds execution counts: the paper's Combo1.
TestFeatures lineFeatures(const Spectrum& spectrum);

/// Combo1, or a column for each pair (Combo2) or triple (Combo3) of lines, which holds the smallest of their counts.
/// Only the most suspicious lines are combined, and of those with equal counts only the first.
/// Throws Error for any other `combo`.
TestFeatures comboFeatures(const Tally& tally, int combo, const Progress& progress = {});

} // namespace tl
