#pragma once

#include "core/base/database.h"
#include "core/base/progress.h"
#include "core/coverage/recording.h"

#include <QDateTime>

namespace tl {

/// A run as a list shows it.
struct RunSummary {
    /// Never used again for another run.
    qint64 id = 0;
    /// Unique in the project.
    QString name;
    /// When its files were last read.
    QDateTime imported;
    int tests = 0;
    int failing = 0;
    int lines = 0;
};

/// The latest first.
std::vector<RunSummary> listRuns(const Database& project);

/// Stores a new run and returns its id. A name that is taken gets a number.
qint64 insertRun(Database& project, const QString& name, const Recording& recording, const Progress& progress = {});

/// Gives a run new content. Its name and marks stay.
void replaceRun(Database& project, qint64 run, const Recording& recording, const Progress& progress = {});

/// These throw Error if the project has no such run.
Run loadRun(const Database& project, qint64 run, const Progress& progress = {});
RunOrigin loadRunOrigin(const Database& project, qint64 run);

/// Each of these can be undone through Database::record().
void removeRun(Database& project, qint64 run);
/// Throws Error if the name is empty or taken.
void renameRun(Database& project, qint64 run, const QString& name);
void setSourceRoot(Database& project, qint64 run, const QString& root);

} // namespace tl
