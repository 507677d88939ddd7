#pragma once

#include "core/debugging/laboratory.h"
#include "core/localize/localization.h"

namespace tl {

constexpr int defaultBudgetSeconds = 60;

struct ExperimentOptions {
    double budgetSeconds = defaultBudgetSeconds;
    /// The lines to try, and no others. With none, the best suspects are tried.
    std::vector<int> focus = {};
    /// Whether to stop once the likely changes have been tried, or one mends every failing test and its rivals have
    /// been.
    bool stopsEarly = true;
};

/// Tries small changes on the suspects of a red run, and then on the passing tests that run the likely fault.
/// It goes on from Localization::trials, and returns what it has when the user cancels.
Trials experiment(const Suite& suite, const LocalizationPtr& localization, const ExperimentOptions& options,
                  const Laboratory::Listener& listener, const Progress& progress);

} // namespace tl
