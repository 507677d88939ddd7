#pragma once

#include "core/base/progress.h"
#include "core/coverage/run.h"

namespace tl {

/// Go's coverage gives whole blocks. This takes their blank lines, comments and lone brackets out of the run, for each
/// Go file that locateSources() finds. A file whose source does not fit its coverage is left as it is, and returned.
QStringList dropGoLinesWithoutCode(Run& run, const QString& sourceRoot, const Progress& progress);

} // namespace tl
