#pragma once

#include "core/corpus/corpus.h"
#include "core/run/suite_run.h"
#include "core/store/project_file.h"

namespace tl {

/// The suite that a test file belongs to: that of the latest run around it, or else the one found in or near the
/// imported folder. It runs nothing. Throws Error if no runner fits.
Suite suiteOfTestFile(const ProjectFile& project, const QString& path, const Progress& progress = {});

/// How the tests of one file went.
struct FileOutcome {
    /// The first test that fails, or else the first that ran.
    TestRecord test;
    /// The innermost line of the file in that test's stack trace; 0 if there is none.
    int line = 0;
};

/// The suite, with its command narrowed to the file. Throws Error if its runner cannot do that.
Suite narrowedTo(Suite suite, const QString& path);

/// Runs a suite that narrowedTo() gave for the file. Throws Error if none of the file's tests ran.
FileOutcome runTestFile(const Suite& narrowed, const QString& path, const SuiteWatcher& watcher,
                        const Progress& progress);

/// The first file that a line of a runner's output names, with its line, if that file exists in or outside `folder`.
std::optional<Location> placeInOutput(const QString& line, const QString& folder);

} // namespace tl
