#pragma once

#include "core/run/runner.h"

namespace tl::go {

/// A trial builds the test binaries that it needs, with the changed file in an overlay and no probes.
std::unique_ptr<TrialBench> openBench(const Suite& suite, int number, const Progress& progress);

} // namespace tl::go
