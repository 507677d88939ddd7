#pragma once

#include "core/debugging/laboratory.h"
#include "core/localize/line_filter.h"

namespace tl {

struct Audit {
    Trials trials;
    /// The functions and statements that were tried, and those that the time did not suffice for.
    int tried = 0;
    int untried = 0;
};

/// Looks for code that the passing tests run and do not check. It empties whole functions, those that fewest tests run
/// first, and then removes single statements with side effects from the functions that the tests do check.
/// `filter` keeps the functions and statements that have one of its lines. uncheckedCodeOf() reads the result.
Audit audit(const Suite& suite, const LocalizationPtr& localization, double budgetSeconds, const LineFilter& filter,
            const Laboratory::Listener& listener, const Progress& progress);

} // namespace tl
