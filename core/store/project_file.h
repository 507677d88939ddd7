#pragma once

#include "core/base/database.h"

#include <QIODevice>
#include <optional>

namespace tl {

/// An open project: a connection to a file that is known to be ours and of the current format.
/// The other files of this folder read and write its tables.
class ProjectFile : public Database {
public:
    /// Opens a project, and migrates it if it is older.
    /// A file that is missing, not ours or from a newer version is refused with an Error, and left untouched.
    static ProjectFile open(const QString& path);
    /// As open(), but makes an empty project where there is no file, or one of no bytes.
    static ProjectFile openOrCreate(const QString& path);
    /// Whether the file's first bytes say that it is a project, of whatever version.
    static bool isProject(const QString& path);

    /// Whether another connection has changed more than the cache since the last call. The first call gives false.
    bool takeOutsideChange();

    QString setting(const QString& name, const QString& fallback = {}) const;
    void setSetting(const QString& name, const QString& value);

    /// Null if the cache has no such value. The device must not outlive the project.
    std::unique_ptr<QIODevice> cached(const QString& name, const QByteArray& fingerprint) const;
    /// Does nothing if the file cannot be written at once.
    void cache(const QString& name, const QByteArray& fingerprint, const QByteArray& value);

private:
    ProjectFile(const QString& path, Access access);

    /// What takeOutsideChange() saw last.
    std::optional<qint64> m_dataVersion;
    qint64 m_contentWrites = 0;
};

} // namespace tl
