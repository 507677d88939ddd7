#pragma once

#include "core/localize/detector.h"

namespace tl {

/// The published method: PCA, then forests that learn to tell failing tests from passing ones. A passing test is
/// flagged when at least half of the forests that never saw it call it failing.
Detection detectByForest(const DetectorInput& input, const Progress& progress);

/// The same, with support vector machines.
Detection detectBySvm(const DetectorInput& input, const Progress& progress);

} // namespace tl
