#pragma once

#include "core/draft/history.h"

namespace tl::drafting {

/// Ranks functions by how well their names say what a step says. In a suite whose tests mark no steps, the history
/// only tells what whole tests call, and that is mostly their set-up. `previous` are the functions of the step before.
Answer answerByNames(const StepToDraft& step, const QString& text, std::span<const int> previous,
                     const History& history);

} // namespace tl::drafting
