#pragma once

#include "core/base/progress.h"
#include "core/localize/spectrum.h"

namespace tl {

/// What the failures say of a line that a failing test runs, beside the fact that it ran. Each is from 0 to 1.
struct LineClues {
    /// How much its words and its function's name are like the failing tests' names, source and messages.
    double text = 0;
    /// One over its depth among the product's lines in a stack trace, averaged over the failing tests.
    double stack = 0;
    /// The line's words that count most for `text`.
    QStringList words = {};
};

/// By line. A line that has no clue has no entry.
using Clues = std::map<int, LineClues>;

Clues cluesOf(const Spectrum& spectrum, const Progress& progress);

} // namespace tl
