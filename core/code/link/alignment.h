#pragma once

#include "core/code/link/passages.h"

namespace tl::code {

/// Deals a body's calls out to the steps that its documentation lists, keeping the order of both. A call goes where the
/// words of its name, its text and the comment above it are. A comment such as "Step 3" settles it.
void dealCalls(std::vector<Passage>& listed, const Scope& scope);

} // namespace tl::code
