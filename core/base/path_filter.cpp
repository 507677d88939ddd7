#include "core/base/path_filter.h"

#include <QRegularExpression>

#include <algorithm>
#include <fnmatch.h>

namespace tl {

PathFilter::PathFilter(const QString& folder, const QStringList& excludes)
    : m_folder(folder.endsWith('/') ? folder : folder + '/')
{
    static const QRegularExpression padding(QStringLiteral(R"(^(\.?/|\*\*?/)+|/$)"));
    for (const QString& exclude : excludes) {
        const QByteArray pattern =
            exclude.mid(exclude.startsWith(m_folder) ? m_folder.size() : 0).remove(padding).toUtf8();
        m_patterns << pattern << "*/" + pattern;
    }
}

bool PathFilter::excludes(const QString& path) const
{
    return std::ranges::any_of(m_patterns, [&](const QByteArray& pattern) {
        return fnmatch(pattern.constData(), path.mid(m_folder.size()).toUtf8().constData(), 0) == 0;
    });
}

} // namespace tl
