#pragma once

#include "core/store/source_store.h"

namespace tl {

/// Something that the project was built from: a file or folder, the recorded steps, or a test run.
struct SourceSummary {
    /// For a run, its id is 0 and its path is that of its first file or folder.
    StoredSource source;
    /// The run's id, or 0.
    qint64 run = 0;
    /// Short, for lists.
    QString name = {};
    std::vector<SourceKind> kinds = {};
    SourceCounts counts = {};
    /// What it gave, in words.
    QString description = {};
    Warnings warnings = {};
    /// Whether its path leads nowhere on this machine.
    bool isMissing = false;
};

/// The files and folders in the order of their import, then the runs, the latest first.
std::vector<SourceSummary> listSources(const ProjectFile& project);

SourceSummary summarizeSource(const ProjectFile& project, const StoredSource& source);
SourceSummary summarizeRunAsSource(const ProjectFile& project, qint64 run);

/// "448 functions, 4,471 steps"; empty if there is nothing.
QString describeCounts(const SourceCounts& counts);
/// "Test code, Documents".
QString kindTitles(const SourceSummary& summary);

} // namespace tl
