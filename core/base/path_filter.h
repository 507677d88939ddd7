#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace tl {

/// What --exclude leaves out below a folder. A glob matches the end of a path, and its * matches slashes too.
class PathFilter {
public:
    PathFilter(const QString& folder, const QStringList& excludes);

    /// `path` starts with the folder, as that was given.
    bool excludes(const QString& path) const;

private:
    /// With a slash at its end.
    QString m_folder;
    std::vector<QRegularExpression> m_patterns;
};

} // namespace tl
