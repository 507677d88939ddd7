#include "core/coverage/path_index.h"

#include <algorithm>

namespace tl {

PathIndex::PathIndex(const QStringList& paths) : m_endings(1)
{
    for (int path = 0; path < paths.size(); ++path) {
        if (paths[path].size() > longestPath)
            continue;
        const QStringList names = paths[path].split(u'/');
        int ending = 0;
        for (auto name = names.rbegin(); name != names.rend(); ++name) {
            int& longer = m_longer[{ending, *name}];
            if (longer == 0) {
                longer = static_cast<int>(m_endings.size());
                m_endings.emplace_back();
            }
            ending = longer;
            m_endings[ending].paths.push_back(path);
        }
        m_endings[ending].whole = path;
    }
}

std::vector<const PathIndex::Ending*> PathIndex::endingsOf(const QString& path) const
{
    std::vector<const Ending*> shared;
    const QStringList names = path.split(u'/');
    int ending = 0;
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
        ending = m_longer.value({ending, *name});
        if (ending == 0)
            break;
        shared.push_back(&m_endings[ending]);
    }
    return shared;
}

std::vector<int> PathIndex::meantBy(const QString& path) const
{
    const std::vector<const Ending*> shared = endingsOf(path);
    std::vector<int> meant;
    if (std::ssize(shared) == path.count(u'/') + 1) {
        if (shared.back()->whole >= 0)
            return {shared.back()->whole};
        meant = shared.back()->paths;
    }
    for (const Ending* ending : shared) {
        if (ending->whole >= 0)
            meant.push_back(ending->whole);
    }
    std::ranges::sort(meant);
    return meant;
}

} // namespace tl
