#pragma once

#include "core/coverage/builder.h"
#include "core/coverage/results.h"

namespace tl {

/// A file's name, less its extension and a .gz after that.
QString stemOf(const QString& path);

/// A name as lcov spells it: each byte but letters, digits and _ becomes _.
QString lcovName(const QString& name);

/// Names the tests whose coverage gave them no name, after their files or their folders: whichever fits more results.
/// Beside tests that have names of their own, files that fit no result are totals. They stay nameless, and are
/// returned.
QStringList nameTestsAfterFiles(std::vector<DraftTest>& tests, const std::vector<TestResult>& results);

} // namespace tl
