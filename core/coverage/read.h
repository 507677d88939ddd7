#pragma once

#include "core/base/progress.h"
#include "core/coverage/recording.h"

namespace tl {

enum class RunFileKind { None, Coverage, Results };

/// What a file's first bytes say that it is, gzipped or not. None for a file that cannot be read.
RunFileKind runFileKind(const QString& path);

/// Reads coverage and results, and joins them. A broken file is an Error if the request names it, and a warning if it
/// is met in a folder. Coverage that does not tell tests apart is an Error, and so is none at all.
Recording readRun(const RunRequest& request, const Progress& progress = {});

/// Whether the request leads to results and to no coverage.
bool hasOnlyResults(const RunRequest& request, const Progress& progress = {});

/// Gives a run that was read before the outcomes that the request leads to.
void addResults(Recording& recording, const RunRequest& request, const Progress& progress = {});

/// Whether a file of the run was rewritten or removed, or its folders have a new one. False when all its files are
/// gone, as on another machine: there is nothing to reload. It walks the folders, so keep it off the GUI thread.
bool hasChanged(const RunOrigin& origin, const Progress& progress = {});

/// One sentence of counts: the tests by outcome, and the lines and files.
QString describeRun(const Run& run);

} // namespace tl
