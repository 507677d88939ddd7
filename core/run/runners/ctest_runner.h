#pragma once

#include "core/run/runner.h"

namespace tl {

/// C and C++ projects that CMake builds: plain test programs, and the cases of GoogleTest and Catch2.
extern const RunnerKind ctestRunner;

} // namespace tl
