#pragma once

#include "core/run/suite_run.h"
#include "core/store/project_file.h"

namespace tl {

/// Runs a suite, and joins the run to its source. See runSuite().
Recording recordFolder(const Suite& suite, const SuiteOptions& options, const SuiteWatcher& watcher,
                       const Progress& progress);

/// Runs only the failing tests of an earlier run. The other tests keep their outcomes, and their coverage follows the
/// edits that have been made since.
Recording recordFailingTests(const Suite& suite, const Run& earlier, const SuiteWatcher& watcher,
                             const Progress& progress);

/// Stores a run under the name of its folder, and returns its id. It inherits the trials of the latest run of the same
/// command and source, so that they are not repeated.
qint64 storeRecording(ProjectFile& project, const Recording& recording);

/// The suite that a run of Testloom's own was made from. Throws Error if its folder is gone.
Suite suiteOf(const RunOrigin& origin, const Progress& progress = {});

/// Whether a source file of such a run's folder has been edited, added or removed since.
bool hasSourceChanged(const RunOrigin& origin, const Progress& progress = {});

/// The same question, for those who ask it again and again about one run.
struct SourceLook {
    QString stamps;
    bool hasChanged = false;
};
/// Reads the files only if their stamps differ from those of the `last` look.
SourceLook lookAtSource(const RunOrigin& origin, const SourceLook& last, const Progress& progress = {});

/// A path for the project that keeps a folder's runs, in the user's data folder.
QString projectPathFor(const QString& folder);

} // namespace tl
