#pragma once

#include "core/run/runner.h"

namespace tl {

/// They run in a working copy, with TypeScript too. Their plugins are in resources/runners/javascript.
extern const RunnerKind jestRunner;
extern const RunnerKind vitestRunner;
extern const RunnerKind mochaRunner;

} // namespace tl
