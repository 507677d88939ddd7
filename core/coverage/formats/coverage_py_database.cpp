// The SQLite file that coverage.py writes, usually called .coverage.

#include "core/base/database.h"
#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/coverage/formats/python_contexts.h"

#include <QFile>
#include <QTemporaryFile>

namespace tl::formats {
namespace {

constexpr QByteArrayView sqliteMagic = "SQLite format 3";
constexpr qint64 knownSchema = 7;

class DatabaseReader {
public:
    DatabaseReader(const QString& databasePath, const QString& path, ReaderContext& context)
        : m_database(databasePath, Database::Access::Read), m_path(path), m_context(context)
    {
    }

    void read()
    {
        checkSchema();
        m_context.traits.omitsUnexecutedLines = true;
        for (Statement row = m_database.query("SELECT id, path FROM file"); row.next();)
            m_files.insert(row.integer(0), m_context.builder.file(row.text(1)));
        readContexts();
        readLineBits();
        readArcs();
    }

private:
    void checkSchema() const
    {
        // A view in place of a table could give rows without end.
        if (m_database.integer("SELECT count(*) FROM sqlite_schema WHERE type = 'view'") > 0)
            throw Error(Tr::tr("This is not a database that coverage.py wrote."), m_path);
        if (const qint64 version = m_database.integer("SELECT version FROM coverage_schema"); version != knownSchema) {
            throw Error(Tr::tr("This coverage.py database has schema %1, and only %2 is known. "
                               "Export it with: coverage json --show-contexts")
                            .arg(QString::number(version), QString::number(knownSchema)),
                        m_path);
        }
    }

    void readContexts()
    {
        QList<qint64> ids;
        QStringList contexts;
        for (Statement row = m_database.query("SELECT id, context FROM context ORDER BY id"); row.next();) {
            ids.append(row.integer(0));
            contexts.append(row.text(1));
        }
        const QHash<QString, int> tests = testsOfContexts(contexts, m_path, m_context);
        for (qsizetype index = 0; index < ids.size(); ++index)
            m_tests.insert(ids[index], tests.value(contexts[index], -1));
    }

    /// Line n is bit n % 8 of byte n / 8.
    void readLineBits()
    {
        for (Statement row = m_database.query("SELECT context_id, file_id, numbits FROM line_bits"); nextRow(row);) {
            const QByteArray bits = row.blob(2);
            for (qint64 number = 0; number < bits.size() * CHAR_BIT; ++number) {
                if ((static_cast<unsigned char>(bits[number / CHAR_BIT]) >> (number % CHAR_BIT)) & 1U)
                    addLine(number);
            }
        }
    }

    void readArcs()
    {
        for (Statement row = m_database.query("SELECT context_id, file_id, fromno, tono FROM arc"); nextRow(row);) {
            addLine(row.integer(2));
            addLine(row.integer(3));
        }
    }

    /// Moves to the next row of a test, whose first columns are its context and its file.
    bool nextRow(Statement& row)
    {
        while (row.next()) {
            m_context.progress.check();
            m_test = m_tests.value(row.integer(0), -1);
            m_file = m_files.value(row.integer(1), -1);
            if (m_test >= 0 && m_file >= 0)
                return true;
        }
        return false;
    }

    /// The negative end of an arc marks a function's entry or exit, and is no line.
    void addLine(qint64 number)
    {
        if (number > 0 && number <= INT_MAX)
            m_context.builder.hit(m_test, m_context.builder.line(m_file, static_cast<int>(number)), 1);
    }

    Database m_database;
    QString m_path;
    ReaderContext& m_context;
    QHash<qint64, int> m_files;
    QHash<qint64, int> m_tests;
    int m_test = -1;
    int m_file = -1;
};

bool isCoveragePyDatabase(const Sample& sample)
{
    return sample.bytes.startsWith(sqliteMagic) && sample.bytes.contains("CREATE TABLE coverage_schema");
}

void readCoveragePyDatabase(const QString& path, ReaderContext& context)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly) && file.read(sqliteMagic.size()) == sqliteMagic) {
        DatabaseReader(path, path, context).read();
        return;
    }
    // SQLite cannot look inside gzip.
    const QByteArray bytes = readBytes(path);
    QTemporaryFile unpacked;
    if (!unpacked.open() || unpacked.write(bytes) != bytes.size() || !unpacked.flush())
        throw Error(Tr::tr("It cannot be unpacked: %1").arg(unpacked.errorString()), path);
    try {
        DatabaseReader(unpacked.fileName(), path, context).read();
    } catch (const Error& error) {
        throw Error(error.message(), path);
    }
}

} // namespace

const Format coveragePyDatabase{RunFileKind::Coverage, isCoveragePyDatabase, readCoveragePyDatabase};

} // namespace tl::formats
