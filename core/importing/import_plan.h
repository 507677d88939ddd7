#pragma once

#include "core/coverage/recording.h"
#include "core/importing/import.h"
#include "core/importing/source_reading.h"

namespace tl {

/// All that an import or a refresh will store. Making it does the slow reading, and changes nothing.
struct ImportPlan {
    std::vector<SourceScan> scans;
    /// For each source that is new, and lies inside a folder that was imported before: that folder, and its path.
    std::vector<std::pair<StoredSource, QString>> takenOver;
    /// The paths of sources that have vanished from a folder, or that hold nothing but a run.
    QStringList dropped;

    /// A new run, or else results for the latest one.
    std::optional<Recording> newRun;
    RunRequest results;
    /// Whether a run that cannot be stored is an Error, and not only a warning.
    bool runIsNamed = false;
    /// The runs that a refresh looked at, each with its new content if its files have changed.
    std::vector<std::pair<qint64, std::optional<Recording>>> refreshedRuns;

    Warnings warnings;
};

/// `project` is null if there is no file at `projectPath` yet.
ImportPlan planImport(const ProjectFile* project, const QString& projectPath, const ImportRequest& request,
                      const Progress& progress);

ImportPlan planRefresh(const ProjectFile& project, const std::vector<SourceSummary>& sources, const Progress& progress);

} // namespace tl
