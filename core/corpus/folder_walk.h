#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QSet>
#include <QStringList>

namespace tl {

struct FoundFile {
    /// Below the folder, with forward slashes.
    QString path;
    /// Its size and time: another stamp means that it may have changed.
    QString stamp;
};

struct FolderContent {
    std::vector<FoundFile> files;
    Warnings warnings;
};

/// The regular files below a canonical folder, sorted. It follows no link, opens no file, and passes over
/// version-control, build and dependency folders, whatever a wildcard of `excludes` matches, and the `skipped` paths.
FolderContent walkFolder(const QString& folder, const QStringList& excludes, const QSet<QString>& skipped,
                         const Progress& progress = {});

QString stampOfFile(const QString& path);

} // namespace tl
