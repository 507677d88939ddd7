#pragma once

#include "core/run/runner.h"

namespace tl {

/// Both run in the user's folder, where they write nothing. Their plugins are in resources/runners/python.
extern const RunnerKind pytestRunner;
extern const RunnerKind unittestRunner;

} // namespace tl
