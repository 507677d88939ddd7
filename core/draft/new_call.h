#pragma once

#include "core/draft/test_body.h"

namespace tl::drafting {

/// Adds to a test's last step a call for which no past step is a model. The function is reached as the suite reaches
/// those of its class or module, and a check gets one of the suite's assertions around it. Returns how many of the
/// step's values found no place.
int writeNewCall(TestBody& body, int function, const StepPlan& plan, DraftedStep& drafted, History& history,
                 TestFiles& files);

} // namespace tl::drafting
