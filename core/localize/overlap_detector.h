#pragma once

#include "core/localize/detector.h"

namespace tl {

/// Turns suspicion into a belief about where the fault is. A passing test's probability is the share of that belief
/// on its lines, and the likeliest tests are flagged, as many as promise the best F1.
Detection detectByOverlap(const DetectorInput& input, const Progress& progress);

} // namespace tl
