#pragma once

#include "core/base/progress.h"
#include "core/importing/sources.h"

namespace tl {

/// The imported files and folders in which a refresh would find something new, changed or gone. Files that give the
/// project nothing, such as logs, do not count, and neither does a source that is not on this machine.
/// It walks the folders, and reads only the start of files that are new.
std::vector<SourceSummary> findOutdatedSources(const ProjectFile& project, const Progress& progress = {});

} // namespace tl
