#pragma once

#include "core/base/progress.h"
#include "core/store/source_store.h"

#include <QSet>

namespace tl {

struct SourceUpdate {
    int changedFiles = 0;
    /// Whether the code must be linked again.
    bool codeChanged = false;
    /// Whether coverage or results lie there. They are not read here.
    bool hasRunFiles = false;
};

/// Brings a saved source's parts up to date with its files, inside the caller's transaction. It reads those whose
/// stamp has changed, or all, and none of the `skipped` paths. A broken file is an Error if it is the source itself.
SourceUpdate updateSource(ProjectFile& project, const StoredSource& source, bool readsAll, const QSet<QString>& skipped,
                          const Progress& progress);

/// Takes from a folder the parts at or below `path`, which has become a source of its own. True if any was code.
bool releaseParts(ProjectFile& project, const StoredSource& folder, const QString& path);

/// Links the code of all sources, since a library and its tests may be imported apart, and stores what has changed.
void relinkCode(ProjectFile& project, const Progress& progress);

} // namespace tl
