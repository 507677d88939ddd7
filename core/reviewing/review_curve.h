#pragma once

#include "core/graph/knowledge.h"

namespace tl {

/// The review after one more decision.
struct ReviewPoint {
    /// The share of all candidates' occurrences that belongs to the terms decided so far.
    double coverage = 0;
    /// The share of the last 50 decisions that were no rejection.
    double acceptance = 0;
};

/// One point for each decision, oldest first.
std::vector<ReviewPoint> reviewCurve(const Knowledge& knowledge);

} // namespace tl
