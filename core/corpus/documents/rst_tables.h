#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace tl {

/// A grid table or a simple table of reStructuredText.
struct RstTable {
    /// How many lines it takes; 0 if there is no table.
    std::size_t length = 0;
    /// The lines of each cell.
    std::vector<QStringList> cells = {};
};

/// The table whose top border is the first of `lines`.
RstTable rstTableAt(std::span<const QString> lines);

} // namespace tl
