#pragma once

#include <QStringList>

#include <vector>

namespace tl {

/// What becomes of a line that was edited in place.
enum class EditedLines { Drop, Keep };

/// By line number in `before`, the same line's number in `after`; 0 for one that is gone. Indentation does not count.
std::vector<int> mapLines(const QStringList& before, const QStringList& after, EditedLines edited);

} // namespace tl
