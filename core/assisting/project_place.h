#pragma once

#include "core/base/progress.h"
#include "core/store/project_file.h"

namespace tl {

/// Which project serves an editor or an assistant, and for which folder.
struct ProjectPlace {
    QString project;
    /// The folder in which the suite's tests are run. It has no link in it.
    QString folder;
};

/// `given` is a project or a folder. A folder with no project in it is imported into one in the user's cache.
/// Throws Error.
ProjectPlace findOrIndexProject(const QString& given, const Progress& progress);

/// Whether a path is the folder, or lies below it.
bool liesIn(const QString& path, const QString& folder);

} // namespace tl
