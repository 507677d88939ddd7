#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace tl {

/// Each is a first and a last line.
using LineRanges = std::vector<std::pair<qint64, qint64>>;

/// The new side of each hunk of `git diff --unified=0 --no-prefix`, by file. A deletion gives the lines around it.
QHash<QString, LineRanges> changedRanges(const QString& diff);

} // namespace tl
