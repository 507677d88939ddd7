#pragma once

#include "core/localize/detector.h"

namespace tl {

/// Turns the scores of the default formula into a belief about where the fault is, and flags the tests whose lines
/// hold nearly all of it.
Detection detectByBelief(const DetectorInput& input, const Progress& progress);

} // namespace tl
