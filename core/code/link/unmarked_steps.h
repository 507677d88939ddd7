#pragma once

#include "core/code/link/history.h"

namespace tl::code {

/// Adds steps for a file's tests that have no marker: from their comments, from the lists in their documentation, or
/// else from their names and descriptions. Log lines count as comments where `isLoggedStep` accepts them.
void addUnmarkedSteps(std::vector<TracedStep>& steps, const File& file, Tracer& tracer,
                      const std::function<bool(const Event&)>& isLoggedStep);

} // namespace tl::code
