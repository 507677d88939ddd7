#pragma once

#include "core/run/runner.h"

namespace tl {

/// JUnit 4 and later, through the agent in resources/runners/java.
extern const RunnerKind mavenRunner;
extern const RunnerKind gradleRunner;

} // namespace tl
