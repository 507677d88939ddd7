#pragma once

#include "core/draft/history.h"

namespace tl::drafting {

/// Why a plan's functions cannot be trusted; empty if they can. `model` is the past step that was used, if any, and
/// `isAsserted` says that an assertion was chosen to suit the step's sense.
QString doubtAbout(const StepPlan& plan, const Model& model, bool isAsserted = false);

/// The sentences that tell a reader of the draft what is open about a step.
QStringList notesOn(const DraftedStep& drafted, const StepPlan& plan, const History& history);

} // namespace tl::drafting
