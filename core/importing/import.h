#pragma once

#include "core/base/progress.h"
#include "core/importing/sources.h"

/// Each of these reads its files first, and then writes in one transaction. After an Error or Cancel the project is as
/// it was.
namespace tl {

struct ImportRequest {
    /// Files and folders.
    QStringList paths;
    SourceSettings settings = {};
    /// For a path that was imported before: whether what `settings` leaves empty stays as it was saved.
    bool keepsSavedSettings = true;
};

struct ImportReport {
    /// The sources that were read, as they are now, and then the run, if there is one.
    std::vector<SourceSummary> sources = {};
    /// The files that were new, changed or gone.
    int changedFiles = 0;
    /// All of the sources' warnings, and those of the import itself.
    Warnings warnings = {};
};

/// Reads files and folders into the project. A path that was imported before gives way to what it holds now, and
/// coverage and results form a new run. A broken file is an Error if it is named, and a warning inside a folder.
ImportReport importSources(ProjectFile& project, const ImportRequest& request, const Progress& progress = {});
/// Likewise, but makes the project if there is none, unless a file cannot be read.
ImportReport importSources(const QString& projectPath, const ImportRequest& request, const Progress& progress = {});

/// Reads again only the files that have changed. A source that is gone keeps what it gave, with a warning.
ImportReport refreshSources(ProjectFile& project, const std::vector<SourceSummary>& sources,
                            const Progress& progress = {});

/// Takes sources out, with all that they gave. Experts' decisions stay.
void removeSources(ProjectFile& project, const std::vector<SourceSummary>& sources, const Progress& progress = {});

} // namespace tl
