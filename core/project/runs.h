#pragma once

#include "core/coverage/read.h"
#include "core/store/project_file.h"
#include "core/store/run_marks.h"
#include "core/store/run_store.h"

namespace tl {

/// A run with all that is known of it.
struct OpenRun {
    /// 0 for a run that is in no project.
    qint64 id = 0;
    QString name;
    Run run;
    RunOrigin origin;
    Marks marks = {};
};

/// The run of that name, whatever its letter case, or the latest for no name. Throws an Error that lists the runs.
qint64 findRun(const ProjectFile& project, const QString& name = {});

OpenRun openRun(const ProjectFile& project, qint64 run, const Progress& progress = {});

/// What a command line's paths mean: one project, and its run called `name`, or else coverage files and folders.
/// Results in the request are joined to a project's run, and the project does not change.
OpenRun openRun(const RunRequest& request, const QString& name = {}, const Progress& progress = {});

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

/// Reads a run's files again. Its name and marks stay, and on an Error so does all else.
ImportedRun reloadRun(ProjectFile& project, qint64 run, const Progress& progress = {});

} // namespace tl
