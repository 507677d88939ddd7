#pragma once

#include "core/base/error.h"
#include "core/corpus/source_settings.h"
#include "core/store/project_file.h"

#include <QDateTime>
#include <QJsonArray>

namespace tl {

/// An imported file or folder.
struct StoredSource {
    qint64 id = 0;
    /// Canonical; empty for the steps that were recorded in the window.
    QString path = {};
    /// The path itself, or the folder that holds it.
    QString folder = {};
    SourceSettings settings = {};
    QDateTime readAt = {};
    /// Calls that may be step markers: objects with a name, uses and an example.
    QJsonArray suggestions = {};

    bool isFolder() const { return !path.isEmpty() && path == folder; }
};

/// In the order in which they were first imported.
std::vector<StoredSource> loadSources(const ProjectFile& project);
/// Adds or updates the source of that path, as read just now, and returns its id.
qint64 saveSource(ProjectFile& project, const StoredSource& source);
void saveSuggestions(ProjectFile& project, qint64 source, const QJsonArray& suggestions);
/// With all that it gave.
void deleteSource(ProjectFile& project, qint64 source);

struct SourceCounts {
    /// Those that were read, not those that were passed over.
    int files = 0;
    int documents = 0;
    int functions = 0;
    int steps = 0;
    /// Entries of a glossary.
    int terms = 0;
};

SourceCounts countContent(const ProjectFile& project, qint64 source);
/// Its files of code that were read, and those files that gave nothing and no warning, in the order of their paths.
/// Each comes with whether it was read.
std::vector<std::pair<QString, bool>> loadCodeAndPassedFiles(const ProjectFile& project, qint64 source);
/// The kinds of its files, the commonest first.
std::vector<SourceKind> loadKinds(const ProjectFile& project, qint64 source);
/// Those of reading, then one for each function that its steps name and no source declares.
Warnings loadWarnings(const ProjectFile& project, qint64 source);

} // namespace tl
