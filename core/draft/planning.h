#pragma once

#include "core/draft/history.h"

namespace tl::drafting {

/// Chooses the functions and the models of a step. `earlier` are the plans of the case's steps before it.
StepPlan planStep(const StepToDraft& step, std::span<const StepPlan> earlier, const History& history);

/// Why a plan's functions cannot be trusted; empty if they can. `model` is the past step that was used, if any.
QString doubtAbout(const StepPlan& plan, const Model& model);

/// The sentences that tell a reader of the draft what is open about a step.
QStringList notesOn(const DraftedStep& drafted, const StepPlan& plan, const History& history);

} // namespace tl::drafting
