#include "core/base/path_filter.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tl {
namespace {

/// Qt's wildcards stop at a slash, so patterns and paths are compared with this character in its place.
constexpr QChar hiddenSlash = u'\x1';

} // namespace

PathFilter::PathFilter(const QString& folder, const QStringList& excludes)
    : m_folder(folder.endsWith('/') ? folder : folder + '/')
{
    static const QRegularExpression padding(uR"(^(\.?/|\*\*?/)+|/$)"_s);
    for (const QString& exclude : excludes) {
        const QString glob = exclude.mid(exclude.startsWith(m_folder) ? m_folder.size() : 0).remove(padding);
        for (QString form : {glob, u"*/"_s + glob}) {
            const auto pattern = QRegularExpression::fromWildcard(form.replace(u'/', hiddenSlash), Qt::CaseSensitive);
            if (pattern.isValid())
                m_patterns.push_back(pattern);
        }
    }
}

bool PathFilter::excludes(const QString& path) const
{
    return std::ranges::any_of(m_patterns, [&](const QRegularExpression& pattern) {
        return path.mid(m_folder.size()).replace(u'/', hiddenSlash).contains(pattern);
    });
}

} // namespace tl
