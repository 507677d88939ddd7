#pragma once

#include "core/draft/test_body.h"

namespace tl::drafting {

/// One way to write the last step of a test.
struct Attempt {
    TestBody body;
    DraftedStep drafted;
    Model model = {};
    /// How many of the step's values found no place.
    int unplaced = 0;
    /// How many of its other words the model lacks, up to two.
    int unexplained = 0;
    double cost = 0;
    bool expectsFailure = false;
    /// Whether it took only the action from a model that expects a refusal.
    bool dropsRefusal = false;
};

/// Follows each of the plan's models that calls `needed`, and gives the way that leaves least to doubt. With no
/// function it follows the plan's assertions. Nothing if no model serves.
std::optional<Attempt> bestAttempt(const Attempt& start, const StepPlan& plan, const Function* needed, History& history,
                                   TestFiles& files);

} // namespace tl::drafting
