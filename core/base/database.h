#pragma once

#include <QByteArray>
#include <QString>

#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>

class QIODevice;
struct sqlite3;
struct sqlite3_stmt;

namespace tl {

class Database;

/// A prepared statement. Values reach it only as bound parameters.
class Statement {
public:
    /// Starts the statement again with these values for its ? marks.
    template <typename... Values>
    Statement& bind(const Values&... values)
    {
        reset();
        [[maybe_unused]] int index = 0;
        (bindAt(++index, values), ...);
        return *this;
    }

    /// Binds and runs to the end.
    template <typename... Values>
    void run(const Values&... values)
    {
        bind(values...);
        while (next()) {
        }
    }

    /// Moves to the next row; false after the last.
    bool next();

    bool isNull(int column) const;
    qint64 integer(int column) const;
    double real(int column) const;
    QString text(int column) const;
    QByteArray blob(int column) const;

private:
    friend class Database;
    Statement(const Database& database, const char* sql);

    void reset();
    void bindAt(int index, std::nullptr_t);
    void bindAt(int index, double value);
    void bindAt(int index, const QString& value);
    void bindAt(int index, const QByteArray& value);
    void bindAt(int index, std::integral auto value) { bindInteger(index, static_cast<qint64>(value)); }
    void bindInteger(int index, qint64 value);

    const Database* m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

/// One SQLite connection, for one thread at a time. Every failure throws an Error that names the file.
class Database {
public:
    enum class Access { Read, Write, Create };

    Database(const QString& path, Access access);

    const QString& path() const { return m_path; }

    /// The file's first 100 bytes, without reading it as a database: no lock is taken and no journal replayed.
    /// Opening and closing the file by other means would drop the locks of this process's other connections.
    QByteArray header() const;

    bool isReadOnly() const;
    /// From now on the connection uses a temporary copy of the file, which can be written.
    void switchToCopy();

    /// Runs one or more statements that take no values.
    void execute(const char* sql) const;

    Statement prepare(const char* sql) const { return {*this, sql}; }

    /// for (Statement row = database.query("SELECT … WHERE id = ?", id); row.next();)
    template <typename... Values>
    Statement query(const char* sql, const Values&... values) const
    {
        Statement statement = prepare(sql);
        statement.bind(values...);
        return statement;
    }

    template <typename... Values>
    void run(const char* sql, const Values&... values)
    {
        prepare(sql).run(values...);
    }

    /// The first column of the first row; 0 if there is none.
    template <typename... Values>
    qint64 integer(const char* sql, const Values&... values) const
    {
        Statement row = query(sql, values...);
        return row.next() ? row.integer(0) : 0;
    }

    qint64 lastInsertedId() const;

    /// Reads a large value piece by piece, with no copy of the whole. The device must not outlive the connection.
    std::unique_ptr<QIODevice> openBlob(const char* table, const char* column, qint64 row) const;

    /// All of `change` or, if it throws, none of it. One inside another is part of the outer one.
    void write(const std::function<void()>& change);
    /// As write(), but it throws at once if another connection is writing, and waits only briefly for readers.
    void writeWithoutWaiting(const std::function<void()>& change);
    /// `reading` sees one state of the file, whatever others write meanwhile.
    void read(const std::function<void()>& reading) const;

    /// As write(), and returns the changed rows in a form that revert() can undo.
    /// Only tables with a primary key are recorded.
    QByteArray record(const std::function<void()>& change);
    /// Undoes recorded changes, and returns the record that undoes that.
    QByteArray revert(const QByteArray& changes);

private:
    friend class Statement;
    void check(int status) const;
    void transaction(const char* begin, const std::function<void()>& body) const;

    QString m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

} // namespace tl
