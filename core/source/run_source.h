#pragma once

#include "core/base/progress.h"
#include "core/coverage/recording.h"

namespace tl {

/// A hash of the paths and contents of a folder's files in the languages that have a runner.
QString hashOfSources(const QString& folder, const Progress& progress = {});
/// The same of their paths, sizes and times, which opens no file.
QString hashOfSourceStamps(const QString& folder, const Progress& progress = {});

/// As readRun(), with attachSource().
Recording readRunWithSource(const RunRequest& request, const Progress& progress = {});

/// Gives a run what its source says: the text of the files that its tests ran, the code of its tests, and the
/// names of functions where the coverage has none. A file that does not fit its coverage is passed over.
/// From a run that Testloom made, it also takes the lines that hold no code, and those that only word a failure.
void attachSource(Recording& recording, const Progress& progress = {});

} // namespace tl
