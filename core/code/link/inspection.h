#pragma once

#include "core/code/link/history.h"

namespace tl::code {

/// Adds a file's tests, and the calls in its steps that lead to no function of the project.
void addInspection(LinkedCode& linked, const File& file, const std::vector<TracedStep>& steps);

} // namespace tl::code
