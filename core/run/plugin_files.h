#pragma once

#include "core/run/suite.h"

namespace tl {

/// Writes the files of resources/runners/<name> into the suite's cache, unless they are there, and returns their
/// folder.
QString unpackPlugin(const Suite& suite, const QString& name);

} // namespace tl
