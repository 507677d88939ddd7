#pragma once

#include <QHash>
#include <QStringList>

#include <vector>

namespace tl {

/// The system opens no file by a longer path, so such a path is never looked for.
constexpr qsizetype longestPath = 4096;

/// Finds paths by their endings, in a time that does not grow with their number. Paths have / between folders.
class PathIndex {
public:
    /// The last names of one or more paths, as src/a.c is of /ci/src/a.c.
    struct Ending {
        /// The indexes of the paths that end with it, in order.
        std::vector<int> paths;
        /// The index of the path that is nothing more than it; −1 if there is none.
        int whole = -1;
    };

    explicit PathIndex(const QStringList& paths);

    /// The endings that `path` shares with any of the paths: its last name, then its last two, and so on.
    std::vector<const Ending*> endingsOf(const QString& path) const;

    /// The indexes of the paths that `path` may mean: itself, or else each that ends with it or that it ends with.
    std::vector<int> meantBy(const QString& path) const;

private:
    /// The first is the empty ending.
    std::vector<Ending> m_endings;
    /// From an ending and the name before it, to the ending that they make together.
    QHash<std::pair<int, QString>, int> m_longer;
};

} // namespace tl
