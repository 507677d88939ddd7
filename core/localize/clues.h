#pragma once

#include "core/base/progress.h"
#include "core/localize/spectrum.h"

namespace tl {

/// What the source and the failures say of a line that a failing test runs. Each number is from 0 to 1.
/// Where the run names no functions, a line stands for its own.
struct LineClues {
    /// How much its function's name and code are like the failing tests' names, source and messages.
    double text = 0;
    /// One over its function's depth among the product's lines in a stack trace, averaged over the failing tests.
    double stack = 0;
    /// How much code it holds. A longer line has more that can be wrong.
    double size = 0;
    /// The words that count most for `text`.
    QStringList words = {};
};

/// By line.
using Clues = std::map<int, LineClues>;

Clues cluesOf(const Spectrum& spectrum, const Progress& progress);

} // namespace tl
