#pragma once

#include "core/run/runner.h"

namespace tl {

/// Builds a test binary for each package, and runs it in the user's folder. Its plugin is in resources/runners/go.
extern const RunnerKind goRunner;

} // namespace tl
