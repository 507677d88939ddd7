#pragma once

#include "core/coverage/read.h"
#include "core/store/project_file.h"
#include "core/store/run_marks.h"
#include "core/store/run_store.h"
#include "core/store/trial_store.h"

namespace tl {

/// A run with all that is known of it.
struct OpenRun {
    /// 0 for a run that is in no project.
    qint64 id = 0;
    QString name;
    Run run;
    RunOrigin origin;
    Marks marks = {};
    Trials trials = {};
};

/// The run of that name, whatever its letter case, or the latest for no name. Throws an Error that lists the runs.
qint64 findRun(const ProjectFile& project, const QString& name = {});

OpenRun openRun(const ProjectFile& project, qint64 run, const Progress& progress = {});

/// What a command line's paths mean: one project, and its run called `name`, or else coverage files and folders.
/// Results in the request are joined to a project's run, and the project does not change.
OpenRun openRun(const RunRequest& request, const QString& name = {}, const Progress& progress = {});

} // namespace tl
