#pragma once

#include "core/base/progress.h"
#include "core/coverage/run.h"

namespace tl {

/// For each of Run::lines, whether the working tree at `sourceRoot` differs there from a git revision.
/// A deletion counts for the lines on both sides of it, and a file that git does not track counts whole.
/// Throws Error, with git's own words, for an unknown revision or a folder that is in no repository.
std::vector<bool> changedLines(const Run& run, const QString& sourceRoot, const QString& revision,
                               const Progress& progress = {});

} // namespace tl
