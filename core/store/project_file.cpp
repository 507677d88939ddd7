#include "core/store/project_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/migrations.h"

#include <QFileInfo>
#include <QtEndian>

namespace tl {

namespace {

/// A writer locks readers out once its changes spill into the file, so up to 512 MiB of them wait in memory.
constexpr auto spillLate = "PRAGMA cache_spill = -524288";
/// One long value is written in a moment, so it need not be held in memory a second time.
constexpr auto spillEarly = "PRAGMA cache_spill = -2048";

/// SQLite takes what is missing of the last page for zeros, and says nothing.
void checkLength(const Database& database)
{
    database.read([&] {
        const qint64 whole = database.integer("PRAGMA page_count") * database.integer("PRAGMA page_size");
        if (const qint64 size = QFileInfo(database.path()).size(); size < whole)
            throw Error(
                Tr::tr("The project is damaged: it lacks its last %1 bytes, as after a copy that was cut short. "
                       "It was left untouched. Restore it from a copy.")
                    .arg(whole - size),
                database.path());
    });
}

} // namespace

ProjectFile::ProjectFile(const QString& path, Access access) : Database(path, access)
{
    // Only a new file takes this size. SQLite reads a page at a time, and most of a project is long values.
    execute("PRAGMA page_size = 16384");
    checkLength(*this);
    // A read-only project of an older format is migrated in a copy, which then refuses changes as the file would.
    const bool readsCopy = integer("PRAGMA user_version") < migrations().size() && isReadOnly();
    if (readsCopy)
        switchToCopy();
    migrate(*this, migrations());
    if (readsCopy)
        execute("PRAGMA query_only = ON");
    execute("PRAGMA foreign_keys = ON");
    execute(spillLate);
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

bool ProjectFile::takeOutsideChange()
{
    // SQLite counts every transaction in the file's header, and cache() counts its own.
    constexpr int counterOffset = 24;
    qint64 dataVersion = 0;
    qint64 contentWrites = 0;
    read([&] {
        const qint64 cacheWrites = integer("SELECT value FROM cache WHERE name = 'writes'");
        contentWrites = qFromBigEndian<quint32>(header().constData() + counterOffset) - cacheWrites;
        dataVersion = integer("PRAGMA data_version");
    });
    const bool anotherWrote = std::exchange(m_dataVersion, dataVersion).value_or(dataVersion) != dataVersion;
    return std::exchange(m_contentWrites, contentWrites) != contentWrites && anotherWrote;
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

std::unique_ptr<QIODevice> ProjectFile::cached(const QString& name, const QByteArray& fingerprint) const
{
    Statement row = query("SELECT rowid FROM cache WHERE name = ? AND fingerprint = ?", name, fingerprint);
    return row.next() ? openBlob("cache", "value", row.integer(0)) : nullptr;
}

void ProjectFile::cache(const QString& name, const QByteArray& fingerprint, const QByteArray& value)
{
    execute(spillEarly);
    try {
        writeWithoutWaiting([&] {
            run("INSERT OR REPLACE INTO cache VALUES (?, ?, ?)", name, fingerprint, value);
            execute("INSERT INTO cache VALUES ('writes', x'', 1) ON CONFLICT (name) DO UPDATE SET value = value + 1");
        });
    } catch (const Error&) {
        // The value is derived again next time.
    }
    execute(spillLate);
}

} // namespace tl
