#pragma once

#include "core/base/progress.h"
#include "core/store/project_file.h"

namespace tl {

/// Links the code of all sources, since a library and its tests may be imported apart, and stores the sections that
/// have changed. Call it inside a transaction.
void relinkCode(ProjectFile& project, const Progress& progress);

} // namespace tl
