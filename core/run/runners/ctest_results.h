#pragma once

#include "core/base/progress.h"
#include "core/run/suite.h"

#include <QSet>

#include <set>

namespace tl::ctest {

/// What the processes of one test left in their folder of results. resources/runners/ctest has the formats.
struct Marks {
    LinesByFile lines;
    /// The programs and shared libraries that were loaded.
    QSet<QString> modules;
};

Marks readMarks(const QString& results);

/// The lines with a probe in the object files of a build.
QHash<QString, std::set<int>> codeLinesOf(const QString& buildFolder, const Progress& progress);

/// The saved stack, as far as it lies in `sources`: a line for each frame, the innermost first.
QString readStack(const QString& results, const QString& sources, const Progress& progress);

} // namespace tl::ctest
