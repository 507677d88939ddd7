#pragma once

#include "core/run/runner.h"

namespace tl::java {

/// Runs trials without the build tool, in one warm process for each way in which the tool started tests.
std::unique_ptr<TrialBench> openBench(const Suite& suite, int number, const Progress& progress);

} // namespace tl::java
