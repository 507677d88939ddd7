#pragma once

#include "core/base/progress.h"

namespace tl {

/// Writes the compiled-in sample into `folder`, and imports it into a project there as any folder is imported.
/// Returns the project's path. A sample that is there already is left as the user changed it. Throws Error.
QString createSample(const QString& folder, const Progress& progress = {});

} // namespace tl
