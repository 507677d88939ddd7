#include "core/base/database.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFileInfo>

#define SQLITE_ENABLE_SESSION
#include <QScopeGuard>
#include <sqlite3.h>

namespace tl {

namespace {

constexpr int busyTimeoutMs = 30'000;

QByteArray takeBuffer(void* data, int size)
{
    QByteArray bytes(static_cast<const char*>(data), size);
    sqlite3_free(data);
    return bytes;
}

/// A row that has changed since is overwritten, and one that is gone stays gone. A broken reference undoes nothing.
int resolveConflict(void*, int conflict, sqlite3_changeset_iter*)
{
    if (conflict == SQLITE_CHANGESET_DATA)
        return SQLITE_CHANGESET_REPLACE;
    return conflict == SQLITE_CHANGESET_NOTFOUND ? SQLITE_CHANGESET_OMIT : SQLITE_CHANGESET_ABORT;
}

class BlobDevice : public QIODevice {
public:
    explicit BlobDevice(sqlite3_blob* blob) : m_blob(blob, sqlite3_blob_close)
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    qint64 size() const override { return sqlite3_blob_bytes(m_blob.get()); }

private:
    qint64 readData(char* data, qint64 most) override
    {
        const auto count = static_cast<int>(std::min(most, size() - pos()));
        return sqlite3_blob_read(m_blob.get(), data, count, static_cast<int>(pos())) == SQLITE_OK ? count : -1;
    }

    qint64 writeData(const char*, qint64) override { return -1; }

    std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> m_blob;
};

} // namespace

Statement::Statement(const Database& database, const char* sql)
    : m_database(&database), m_handle(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* handle = nullptr;
    database.check(sqlite3_prepare_v2(database.m_handle.get(), sql, -1, &handle, nullptr));
    m_handle.reset(handle);
}

bool Statement::next()
{
    const int status = sqlite3_step(m_handle.get());
    m_database->check(status);
    return status == SQLITE_ROW;
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(m_handle.get(), column) == SQLITE_NULL;
}

qint64 Statement::integer(int column) const
{
    return sqlite3_column_int64(m_handle.get(), column);
}

double Statement::real(int column) const
{
    return sqlite3_column_double(m_handle.get(), column);
}

QString Statement::text(int column) const
{
    const auto* data = reinterpret_cast<const char*>(sqlite3_column_text(m_handle.get(), column));
    const int size = sqlite3_column_bytes(m_handle.get(), column);
    return size == 0 ? QString() : QString::fromUtf8(data, size);
}

QByteArray Statement::blob(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_handle.get(), column));
    return {data, sqlite3_column_bytes(m_handle.get(), column)};
}

void Statement::reset()
{
    sqlite3_reset(m_handle.get());
}

void Statement::bindAt(int index, std::nullptr_t)
{
    m_database->check(sqlite3_bind_null(m_handle.get(), index));
}

void Statement::bindAt(int index, double value)
{
    m_database->check(sqlite3_bind_double(m_handle.get(), index, value));
}

void Statement::bindAt(int index, const QString& value)
{
    const QByteArray utf8 = value.toUtf8();
    m_database->check(
        sqlite3_bind_text64(m_handle.get(), index, utf8.constData(), utf8.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bindAt(int index, const QByteArray& value)
{
    m_database->check(sqlite3_bind_blob64(m_handle.get(), index, value.constData(), value.size(), SQLITE_TRANSIENT));
}

void Statement::bindInteger(int index, qint64 value)
{
    m_database->check(sqlite3_bind_int64(m_handle.get(), index, value));
}

Database::Database(const QString& path, Access access) : m_path(path), m_handle(nullptr, sqlite3_close_v2)
{
    const int flags = access == Access::Read
                          ? SQLITE_OPEN_READONLY
                          : SQLITE_OPEN_READWRITE | (access == Access::Create ? SQLITE_OPEN_CREATE : 0);
    sqlite3* handle = nullptr;
    // An absolute path is never taken for a URI or for ":memory:".
    const int status = sqlite3_open_v2(QFile::encodeName(QFileInfo(path).absoluteFilePath()).constData(), &handle,
                                       flags | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, busyTimeoutMs);
}

QByteArray Database::header() const
{
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(m_handle.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
    // What a short file lacks stays zero.
    QByteArray bytes(100, '\0');
    file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0);
    return bytes;
}

bool Database::isReadOnly() const
{
    // A write needs a journal beside the file.
    return sqlite3_db_readonly(m_handle.get(), "main") != 0 ||
           !QFileInfo(QFileInfo(m_path).absolutePath()).isWritable();
}

void Database::switchToCopy()
{
    sqlite3* handle = nullptr;
    sqlite3_open_v2("", &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    const auto original = std::exchange(m_handle, {handle, sqlite3_close_v2});
    sqlite3_backup* backup = sqlite3_backup_init(handle, "main", original.get(), "main");
    const int status = backup ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
    sqlite3_backup_finish(backup);
    check(status);
}

void Database::execute(const char* sql) const
{
    check(sqlite3_exec(m_handle.get(), sql, nullptr, nullptr, nullptr));
}

qint64 Database::lastInsertedId() const
{
    return sqlite3_last_insert_rowid(m_handle.get());
}

std::unique_ptr<QIODevice> Database::openBlob(const char* table, const char* column, qint64 row) const
{
    sqlite3_blob* blob = nullptr;
    check(sqlite3_blob_open(m_handle.get(), "main", table, column, row, 0, &blob));
    return std::make_unique<BlobDevice>(blob);
}

void Database::write(const std::function<void()>& change)
{
    transaction("BEGIN IMMEDIATE", change);
}

void Database::writeWithoutWaiting(const std::function<void()>& change)
{
    constexpr int readersTimeoutMs = 250;
    const auto restore = qScopeGuard([this] { sqlite3_busy_timeout(m_handle.get(), busyTimeoutMs); });
    sqlite3_busy_timeout(m_handle.get(), 0);
    write([&] {
        change();
        sqlite3_busy_timeout(m_handle.get(), readersTimeoutMs);
    });
}

void Database::read(const std::function<void()>& reading) const
{
    transaction("BEGIN", reading);
}

QByteArray Database::record(const std::function<void()>& change)
{
    sqlite3_session* handle = nullptr;
    check(sqlite3session_create(m_handle.get(), "main", &handle));
    const std::unique_ptr<sqlite3_session, void (*)(sqlite3_session*)> recorder(handle, sqlite3session_delete);
    check(sqlite3session_attach(handle, nullptr));

    QByteArray changes;
    write([&] {
        change();
        int size = 0;
        void* data = nullptr;
        check(sqlite3session_changeset(handle, &size, &data));
        changes = takeBuffer(data, size);
    });
    return changes;
}

QByteArray Database::revert(const QByteArray& changes)
{
    int size = 0;
    void* data = nullptr;
    check(sqlite3changeset_invert(static_cast<int>(changes.size()), changes.constData(), &size, &data));
    QByteArray inverse = takeBuffer(data, size);
    return record([&] {
        check(sqlite3changeset_apply(m_handle.get(), size, inverse.data(), nullptr, resolveConflict, nullptr));
    });
}

void Database::check(int status) const
{
    switch (status & 0xff) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return;
    case SQLITE_BUSY:
        throw Error(Tr::tr("Another program is writing to this file. Try again when it has finished."), m_path);
    case SQLITE_READONLY:
        throw Error(Tr::tr("The file or its folder is read-only, so nothing was changed."), m_path);
    case SQLITE_FULL:
        throw Error(Tr::tr("The disk is full, so nothing was changed."), m_path);
    case SQLITE_CANTOPEN:
        throw Error(Tr::tr("The file cannot be opened. Check that its folder exists and that you may use it."), m_path);
    case SQLITE_CORRUPT:
        throw Error(Tr::tr("The file is damaged or cut short. Restore it from a copy."), m_path);
    case SQLITE_ABORT:
        throw Error(Tr::tr("This cannot be undone, because a later change depends on it."), m_path);
    default:
        throw Error(Tr::tr("Database error: %1.").arg(QString::fromUtf8(sqlite3_errmsg(m_handle.get()))), m_path);
    }
}

void Database::transaction(const char* begin, const std::function<void()>& body) const
{
    if (sqlite3_get_autocommit(m_handle.get()) == 0) {
        body();
        return;
    }
    execute(begin);
    try {
        body();
        execute("COMMIT");
    } catch (...) {
        // This fails, harmlessly, where SQLite has already rolled back, as it does on a full disk.
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

} // namespace tl
