// Testloom's own table: test,outcome,<file>:<line>,…
// Nearly every cell is a small number, so rows are scanned in place and only quoted text goes to the CSV library.

#include "core/base/csv.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tl::formats {
namespace {

/// A column holds the builder's index of a line, or one of these.
enum : int { TestColumn = -1, OutcomeColumn = -2, OtherColumn = -3, UntitledColumn = -4 };

QString unquoted(QStringView cell)
{
    return cell.toString().remove(u'"').trimmed();
}

/// Where the colon of "file:line" stands; −1 in any other title.
qsizetype colonOf(const QString& title)
{
    const qsizetype colon = title.lastIndexOf(u':');
    return colon > 0 && indexOf(title.mid(colon + 1).toStdString()) ? colon : -1;
}

/// The separator that makes a line our header, or 0.
char separatorOfHeader(const QString& line)
{
    if (!line.contains(u"outcome", Qt::CaseInsensitive))
        return 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        bool test = false;
        bool outcome = false;
        bool place = false;
        for (const QStringView cell : QStringTokenizer(line, QLatin1Char(separator))) {
            const QString title = unquoted(cell).toLower();
            test = test || title == u"test";
            outcome = outcome || title == u"outcome";
            place = place || colonOf(title) > 0;
            if (test && outcome && place)
                return separator;
        }
    }
    return 0;
}

class MatrixReader {
public:
    MatrixReader(const QString& path, ReaderContext& context) : m_lines(path, context), m_context(context) {}

    void read()
    {
        readHeader();
        while (m_lines.next()) {
            const std::string_view row = wholeRow();
            if (row.find_first_not_of(std::string{m_separator, ' ', '"'}) != std::string_view::npos)
                readRow(row);
        }
        // Writers may drop the lines that nothing ran, so only an unexecuted column shows that they are listed.
        for (std::size_t column = 0; column < m_columns.size(); ++column)
            m_context.traits.listsUnexecutedLines |= m_columns[column] >= 0 && !m_executed[column];
    }

private:
    void readHeader()
    {
        while (m_separator == 0) {
            if (!m_lines.next())
                m_lines.refuse(Tr::tr("There is no header such as test,outcome,file.c:12."));
            m_separator = separatorOfHeader(stringOf(m_lines.text()));
        }
        for (const QString& title : cellsOf(m_lines.untrimmed()))
            m_columns.push_back(columnOf(title.trimmed()));
        while (!m_columns.empty() && m_columns.back() == UntitledColumn)
            m_columns.pop_back();
        m_executed.resize(m_columns.size());
    }

    int columnOf(const QString& title)
    {
        if (const qsizetype colon = colonOf(title); colon > 0) {
            RunBuilder& builder = m_context.builder;
            return static_cast<int>(
                builder.line(builder.file(title.left(colon).trimmed()), title.mid(colon + 1).toInt()));
        }
        if (title.compare(u"test", Qt::CaseInsensitive) == 0)
            return TestColumn;
        if (title.compare(u"outcome", Qt::CaseInsensitive) == 0)
            return OutcomeColumn;
        if (title.isEmpty())
            return UntitledColumn;
        m_context.warn(Tr::tr("The column “%1” is left out, as its title is not file:line.").arg(excerpt(title)),
                       m_lines.path(), m_lines.number());
        return OtherColumn;
    }

    QStringList cellsOf(std::string_view text) const
    {
        try {
            const Table table =
                parseCsv(QByteArray(text.data(), static_cast<qsizetype>(text.size())) + '\n', m_separator, {});
            return table.rows.empty() ? QStringList() : table.rows.front().cells;
        } catch (const Error& error) {
            m_lines.refuse(error.message());
        }
    }

    /// The current line, with those that an open quote carries it over.
    std::string_view wholeRow()
    {
        const auto hasOddQuotes = [](std::string_view text) {
            return text.find('"') != std::string_view::npos && std::ranges::count(text, '"') % 2 == 1;
        };
        const std::string_view first = m_lines.untrimmed();
        if (!hasOddQuotes(first) ||
            !(m_lines.text().starts_with('"') || first.find(std::string{m_separator, '"'}) != std::string_view::npos))
            return first;
        const qint64 start = m_lines.number();
        m_joined = first;
        do {
            if (!m_lines.next() || m_joined.size() > limits::lineBytes)
                throw Error(Tr::tr("A quote is never closed."), m_lines.path(), start);
            m_joined.append("\n").append(m_lines.untrimmed());
        } while (!hasOddQuotes(m_lines.text()));
        return m_joined;
    }

    /// Takes the next cell, as it is written, and leaves `row` at the separator after it.
    std::string_view takeCell(std::string_view& row) const
    {
        const bool mayQuote = trimmed(row.substr(0, 2)).starts_with('"');
        bool quoted = false;
        std::size_t end = 0;
        for (; end < row.size() && (quoted || row[end] != m_separator); ++end)
            quoted ^= mayQuote && row[end] == '"';
        const std::string_view cell = row.substr(0, end);
        row.remove_prefix(end);
        return trimmed(cell);
    }

    QString textOf(std::string_view cell) const
    {
        return cell.starts_with('"') || cell.starts_with('\'') ? cellsOf(cell).value(0).trimmed()
                                                               : stringOf(cell).trimmed();
    }

    std::uint32_t countIn(std::string_view cell, std::size_t column) const
    {
        if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
            cell = cell.substr(1, cell.size() - 2);
        const std::optional<double> count = cell.empty() ? 0 : numberOf(cell);
        if (!count || *count < 0 || *count != std::floor(*count)) {
            m_lines.refuse(Tr::tr("“%1” in column %2 is not a count. Write a whole number from 0.")
                               .arg(excerpt(stringOf(cell)), QString::number(column + 1)));
        }
        return static_cast<std::uint32_t>(std::min<double>(*count, UINT32_MAX));
    }

    void readRow(std::string_view row)
    {
        const std::array zeros{'0', m_separator, '0', m_separator, '0', m_separator, '0', m_separator};
        QString name;
        QString outcome;
        m_hits.clear();
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            while (row.size() > zeros.size() && std::memcmp(row.data(), zeros.data(), zeros.size()) == 0 &&
                   !name.isEmpty() && !outcome.isEmpty() && column + zeros.size() / 2 < m_columns.size()) {
                row.remove_prefix(zeros.size());
                column += zeros.size() / 2;
            }
            const std::string_view cell = takeCell(row);
            if (m_columns[column] == TestColumn) {
                name = textOf(cell);
            } else if (m_columns[column] == OutcomeColumn) {
                outcome = textOf(cell);
            } else if (const std::uint32_t count = m_columns[column] >= 0 ? countIn(cell, column) : 0) {
                m_hits.push_back({static_cast<std::uint32_t>(m_columns[column]), count});
                m_executed[column] = true;
            }
            if (row.empty() && column + 1 < m_columns.size()) {
                m_lines.refuse(Tr::tr("This row has %1 cells, but the header has %2. The file may be cut off.")
                                   .arg(QString::number(column + 1), QString::number(m_columns.size())));
            }
            row.remove_prefix(row.empty() ? 0 : 1);
        }
        if (row.find_first_not_of(std::string{m_separator, ' ', '"'}) != std::string_view::npos)
            m_lines.refuse(
                Tr::tr("This row has more cells than the header. Put a name that holds the separator in quotes."));
        addTest(name, outcome);
    }

    void addTest(const QString& name, const QString& outcome)
    {
        if (name.isEmpty())
            m_lines.refuse(Tr::tr("This row names no test."));
        const int test = testOfRow(name, outcomeOfCell(outcome, m_lines.path(), m_lines.number()), m_lines, m_context);
        for (const Hit& hit : m_hits)
            m_context.builder.hit(test, hit.line, hit.count);
    }

    Lines m_lines;
    ReaderContext& m_context;
    char m_separator = 0;
    std::vector<int> m_columns;
    std::vector<bool> m_executed;
    std::string m_joined;
    std::vector<Hit> m_hits;
};

bool isMatrixCsv(const Sample& sample)
{
    return std::ranges::any_of(sample.firstLines(), [](const QString& line) { return separatorOfHeader(line) != 0; });
}

/// Below the header, a row has an outcome or a count.
bool holdsMatrixRows(const Sample& sample)
{
    QStringList lines = sample.firstLines();
    char separator = 0;
    while (separator == 0 && !lines.isEmpty())
        separator = separatorOfHeader(lines.takeFirst());
    const auto isValue = [](const QString& cell) {
        return outcomeOfWord(unquoted(cell)) || numberOf(unquoted(cell).toStdString());
    };
    const auto isBlank = [&](const QString& line) { return line.count(QLatin1Char(separator)) == line.size(); };
    lines.removeIf(isBlank);
    return !sample.isCodeOrManual && mostlyFit(lines, [&](const QString& line) {
        return std::ranges::any_of(line.split(QLatin1Char(separator)), isValue);
    });
}

} // namespace

const Format matrixCsv{RunFileKind::Coverage, isMatrixCsv,
                       [](const QString& path, ReaderContext& context) { MatrixReader(path, context).read(); },
                       holdsMatrixRows};

} // namespace tl::formats
