#include "core/store/project_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/migrations.h"

#include <QFileInfo>
#include <QtEndian>

namespace tl {

ProjectFile::ProjectFile(const QString& path, Access access) : Database(path, access)
{
    migrate(*this, migrations());
    execute("PRAGMA foreign_keys = ON");
}

ProjectFile ProjectFile::open(const QString& path)
{
    if (!QFileInfo::exists(path))
        throw Error(Tr::tr("There is no such project."), path);
    if (!isProject(path))
        throw Error(Tr::tr("This is not a Testloom project. It was left untouched."), path);
    return {path, Access::Write};
}

ProjectFile ProjectFile::openOrCreate(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists() || (file.isFile() && file.size() == 0))
        return {path, Access::Create};
    return open(path);
}

bool ProjectFile::isProject(const QString& path)
{
    constexpr int idOffset = 68;
    const QFileInfo file(path);
    if (!file.isFile() || !file.isReadable())
        return false;
    const QByteArray header = Database(path, Access::Read).header();
    return header.startsWith("SQLite format 3") &&
           qFromBigEndian<qint32>(header.constData() + idOffset) == applicationId;
}

qint64 ProjectFile::outsideChanges() const
{
    return integer("PRAGMA data_version");
}

QString ProjectFile::setting(const QString& name, const QString& fallback) const
{
    Statement row = query("SELECT value FROM setting WHERE name = ?", name);
    return row.next() ? row.text(0) : fallback;
}

void ProjectFile::setSetting(const QString& name, const QString& value)
{
    run("INSERT OR REPLACE INTO setting VALUES (?, ?)", name, value);
}

std::optional<QByteArray> ProjectFile::cached(const QString& name, const QByteArray& fingerprint) const
{
    Statement row = query("SELECT value FROM cache WHERE name = ? AND fingerprint = ?", name, fingerprint);
    return row.next() ? std::optional(row.blob(0)) : std::nullopt;
}

void ProjectFile::cache(const QString& name, const QByteArray& fingerprint, const QByteArray& value)
{
    try {
        run("INSERT OR REPLACE INTO cache VALUES (?, ?, ?)", name, fingerprint, value);
    } catch (const Error&) {
        // A read-only project still answers; it derives the value again next time.
    }
}

} // namespace tl
