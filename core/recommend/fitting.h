#pragma once

#include "core/base/progress.h"

#include <span>
#include <vector>

namespace tl {

/// A choice among some candidates, and how it should have gone.
struct Choice {
    /// A row for each feature, with a value for each candidate.
    std::vector<float> values;
    /// By candidate. Their sum is what this choice counts for.
    std::vector<float> wanted;
};

/// The weights that minimise the choices' softmax cross-entropy plus `pull` times half their squared distance from
/// `start`. None falls below `least`, unless it starts there.
std::vector<double> fitSoftmax(std::span<const Choice* const> choices, const std::vector<double>& start, double pull,
                               double least, const Progress& progress = {});

} // namespace tl
