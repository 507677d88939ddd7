#pragma once

#include "core/coverage/read.h"
#include "core/store/project_file.h"
#include "core/store/run_store.h"

namespace tl {

struct ImportedRun {
    RunSummary summary;
    /// See describeRun().
    QString description;
    Warnings warnings;
};

/// Reads coverage and results, and stores them as a new run, named after its path unless `name` is given.
/// Results with no coverage go to the latest run. One transaction, which may be part of the caller's.
ImportedRun importRun(ProjectFile& project, const RunRequest& request, const QString& name = {},
                      const Progress& progress = {});

/// The two halves of importRun() and reloadRun(), for a caller that reads before its transaction begins.
ImportedRun storeRun(ProjectFile& project, const Recording& recording, const QString& name = {},
                     const Progress& progress = {});
Recording rereadRun(const RunOrigin& origin, const Progress& progress = {});
ImportedRun storeReloadedRun(ProjectFile& project, qint64 run, Recording recording, const Progress& progress = {});

/// Reads a run's files again. Its name stays, and its marks follow their lines. On an Error nothing changes.
ImportedRun reloadRun(ProjectFile& project, qint64 run, const Progress& progress = {});

} // namespace tl
