#pragma once

#include "core/draft/history.h"

namespace tl::drafting {

/// Chooses the functions and the models of a step. `earlier` are the plans of the case's steps before it. A step that
/// is a whole case may be modelled on a whole test.
StepPlan planStep(const StepToDraft& step, std::span<const StepPlan> earlier, bool isWholeCase, const History& history);

/// Notes in the last of a case's plans so far what the next step tells of it.
void lookAhead(std::span<StepPlan> plans, const StepToDraft& next, const History& history);

/// Why a plan's functions cannot be trusted; empty if they can. `model` is the past step that was used, if any, and
/// `isAsserted` says that an assertion was chosen to suit the step's sense.
QString doubtAbout(const StepPlan& plan, const Model& model, bool isAsserted = false);

/// The sentences that tell a reader of the draft what is open about a step.
QStringList notesOn(const DraftedStep& drafted, const StepPlan& plan, const History& history);

} // namespace tl::drafting
