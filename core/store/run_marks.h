#pragma once

#include "core/base/database.h"
#include "core/coverage/marks.h"

#include <optional>

namespace tl {

Marks loadMarks(const Database& project, qint64 run);

/// No value takes the user's word back. Both can be undone through Database::record().
void setVerdict(Database& project, qint64 run, const QString& test, std::optional<bool> coincidental);
void setLineMark(Database& project, qint64 run, const LinePlace& place, std::optional<LineMark> mark,
                 const QString& context = {});

/// What contextOfLine() gave for each marked line whose source was at hand.
std::map<LinePlace, QString> loadMarkContexts(const Database& project, qint64 run);

} // namespace tl
