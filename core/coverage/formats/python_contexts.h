#pragma once

#include "core/coverage/formats/format.h"

namespace tl::formats {

/// The builder's test for each of a coverage.py file's contexts. Those that stand for no test are left out.
/// In a file with only the empty context, that is the file's one test.
QHash<QString, int> testsOfContexts(const QStringList& contexts, const QString& path, ReaderContext& context);

} // namespace tl::formats
