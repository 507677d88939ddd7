#pragma once

#include "core/draft/history.h"

namespace tl::drafting {

/// Chooses the functions and the models of a step. `earlier` are the plans of the case's steps before it. A step that
/// is a whole case may be modelled on a whole test.
StepPlan planStep(const StepToDraft& step, std::span<const StepPlan> earlier, bool isWholeCase, const History& history);

/// Notes in the last of a case's plans so far what the next step tells of it.
void lookAhead(std::span<StepPlan> plans, const StepToDraft& next, const History& history);

} // namespace tl::drafting
