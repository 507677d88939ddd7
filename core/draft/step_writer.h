#pragma once

#include "core/draft/test_body.h"

namespace tl::drafting {

/// Adds a step to a test. It tries each of the plan's models, and keeps the one that leaves least to doubt. A function
/// that no model shows is called as its declaration says.
DraftedStep writeStep(TestBody& body, const StepPlan& plan, History& history, TestFiles& files);

} // namespace tl::drafting
