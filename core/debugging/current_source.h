#pragma once

#include "core/coverage/run.h"

namespace tl {

/// A source file as it is now, which may have been edited since a run saw it.
struct CurrentSource {
    /// The run's own copy stands in for a file that is gone.
    QStringList lines;
    /// By line number in the run; empty if the file is as the run saw it.
    std::vector<int> numbers = {};

    /// Where a line of the run is now; 0 if it has been edited or removed.
    int numberOf(int recorded) const;
    /// The same, or else the place that follows the last unchanged line above it.
    int numberNear(int recorded) const;
};

/// `file` is as the run names it, and `path` is where it is on this machine.
CurrentSource currentSource(const Run& run, const QString& file, const QString& path);

} // namespace tl
