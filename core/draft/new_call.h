#pragma once

#include "core/draft/test_body.h"

namespace tl::drafting {

/// Adds to a test's last step the call of a function that no past step shows. It is reached as the suite reaches the
/// other functions of its class or module. Returns how many of the step's values found no place.
int writeNewCall(TestBody& body, int function, const StepPlan& plan, DraftedStep& drafted, History& history,
                 TestFiles& files);

} // namespace tl::drafting
