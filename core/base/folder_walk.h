#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QSet>
#include <QStringList>

namespace tl {

struct FoundFile {
    /// Below the folder, with forward slashes.
    QString path;
    /// Its size and time. A different stamp means that the file may have changed.
    QString stamp;
};

struct FolderContent {
    std::vector<FoundFile> files;
    /// The folders that cannot be read, and the names and links that were passed over.
    Warnings warnings;
};

struct WalkOptions {
    enum class Purpose {
        /// What a team wrote. Hidden, build and dependency folders are passed over, and no link is followed.
        Sources,
        /// What tools wrote, which often lies in build folders. Only version control's folders and installed packages
        /// are passed over, and a link to a file counts as that file.
        Reports,
    };

    Purpose purpose = Purpose::Sources;
    /// Wildcards, as PathFilter takes them.
    QStringList excludes = {};
    /// Files and folders to pass over. Each starts with the folder, as that was given.
    QSet<QString> skipped = {};
};

/// The regular files below a folder, sorted by path. It opens none of them.
FolderContent walkFolder(const QString& folder, const WalkOptions& options, const Progress& progress = {});

QString stampOfFile(const QString& path);

} // namespace tl
