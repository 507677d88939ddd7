#pragma once

#include "core/base/progress.h"
#include "core/code/code.h"
#include "core/store/source_store.h"

namespace tl {

/// A source's stored summaries, with the sections that it has already.
CodeSource loadCodeSource(const ProjectFile& project, const StoredSource& source);

/// Links the code of all sources, since a library and its tests may be imported apart, and stores the sections that
/// have changed. Call it inside a transaction.
void relinkCode(ProjectFile& project, const Progress& progress);

} // namespace tl
