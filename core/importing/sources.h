#pragma once

#include "core/store/source_store.h"

namespace tl {

/// A source's files in one programming language.
struct LanguageCount {
    QString language;
    int files = 0;
    /// The first, below the source's folder.
    QString example = {};
};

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
    /// The commonest first.
    std::vector<LanguageCount> languages = {};
    std::vector<LanguageCount> unreadLanguages = {};
};

/// The files and folders in the order of their import, then the runs, the latest first.
std::vector<SourceSummary> listSources(const ProjectFile& project);

SourceSummary summarizeSource(const ProjectFile& project, const StoredSource& source);
SourceSummary summarizeRunAsSource(const ProjectFile& project, qint64 run);

/// "448 functions, 4,471 steps"; empty if there is nothing.
QString describeCounts(const SourceCounts& counts);
/// "Java (12 files), Gherkin (3 files)".
QString describeLanguages(const std::vector<LanguageCount>& languages);
/// A sentence that names the code that was passed over; empty if there is none.
QString describeUnreadCode(const SourceSummary& summary);
/// "Test code, Documents".
QString kindTitles(const SourceSummary& summary);

} // namespace tl
