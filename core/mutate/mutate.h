#pragma once

#include "core/coverage/trials.h"

namespace tl {

/// The small changes of a source file. Only code inside functions is changed, and never a string or a comment.
struct FileChanges {
    struct Function {
        int first = 0;
        int last = 0;
        /// Each ends the function at once.
        std::vector<Change> emptied;
        /// It makes every test that calls the function fail.
        Change broken;
    };

    /// By line number. The kinds take turns, so the first few of a line differ most.
    std::map<int, std::vector<Change>> byLine = {};
    /// An inner function comes after the one around it.
    std::vector<Function> functions = {};

    /// The innermost; null for a line that is in none.
    const Function* functionAt(int line) const;
};

/// Empty for a file in a language that has no runner.
FileChanges changesOfFile(const QString& path, const QStringList& lines);

} // namespace tl
