#pragma once

#include "core/base/folder_walk.h"
#include "core/store/source_parts.h"
#include "core/store/source_store.h"

#include <map>
#include <set>

namespace tl {

/// What a source's files hold. It is gathered before the write transaction begins, so that nobody waits for it.
struct SourceScan {
    StoredSource source;
    FolderContent found;
    /// The parts that the project had when the scan began.
    QHash<QString, StoredPart> stored = {};
    /// The files that were read, by path below the source's folder.
    std::map<QString, Part> fresh = {};
    /// The kinds of all its files that are of use, read now or before.
    std::set<SourceKind> kinds = {};
};

/// What a walk passes over: the project's own files, and other sources, since a file belongs to the innermost one.
/// Closing a plain handle on the project would drop SQLite's locks, so it must never be opened.
QSet<QString> pathsToSkip(const QString& projectPath, const std::vector<StoredSource>& sources);

/// The source's files with their stamps. It opens none.
FolderContent listSourceFiles(const StoredSource& source, const QSet<QString>& skipped, const Progress& progress);

/// Whether a file on disk is as it was when its part was stored.
bool isUnchanged(const FoundFile& file, const StoredPart& stored);

/// Whether the start of a file in a source shows that it would give functions, steps, terms or a document.
bool looksUseful(const QString& file, const StoredSource& source);

/// Reads the files that have no part among the `stored`, or an outdated one. Coverage and results are only recognised.
/// A broken file is an Error if it is the source itself, and otherwise a warning.
SourceScan scanSource(const StoredSource& source, const QHash<QString, StoredPart>& stored,
                      const QSet<QString>& skipped, const Progress& progress);

struct SourceUpdate {
    int changedFiles = 0;
    /// Whether the code must be linked again.
    bool codeChanged = false;
};

/// Brings a saved source's parts up to date with a scan, inside the caller's transaction.
SourceUpdate storeScan(ProjectFile& project, qint64 source, SourceScan scan, const Progress& progress);

/// Takes from a folder the parts at or below `path`, which has become a source of its own. True if any was code.
bool releaseParts(ProjectFile& project, const StoredSource& folder, const QString& path);

} // namespace tl
