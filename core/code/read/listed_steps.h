#pragma once

#include "core/code/summary.h"

namespace tl::code {

/// Adds to a test the steps that its documentation lists with numbers, bullets, or Given, When and Then. Lists of
/// arguments, preconditions and expected results are none. The documentation begins at `line`.
void addListedSteps(Summary& summary, Scope& test, const QString& documentation, int line);

} // namespace tl::code
