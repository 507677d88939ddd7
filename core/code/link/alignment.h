#pragma once

#include "core/code/link/history.h"

namespace tl::code {

/// Whether comments say again what most of the listed steps say.
bool repeatsList(const std::vector<TracedStep>& commented, const std::vector<Passage>& listed);

/// Deals a body's calls out to the steps that its documentation lists, keeping the order of both. A call goes where the
/// words of its name, its text and the comment above it are. A comment such as "Step 3" settles it. Where a test leaves
/// its work to a helper, the helper's calls are dealt out. Calls that nothing ties to a step go under the test's name.
std::vector<TracedStep> alignedSteps(std::vector<Passage> listed, Symbol scope, Tracer& tracer);

} // namespace tl::code
