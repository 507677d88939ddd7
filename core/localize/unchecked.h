#pragma once

#include "core/coverage/trials.h"

namespace tl {

/// Code that tests run, and that can be emptied or removed with none of them failing.
struct UncheckedCode {
    /// Index into Run::files.
    int file = 0;
    QString function;
    Change change;
    /// The tests that run it.
    std::vector<int> tests;
};

/// What an audit has found, in the order of the files and lines.
std::vector<UncheckedCode> uncheckedCodeOf(const Run& run, const Trials& trials);

} // namespace tl
