#include "core/base/csv.h"

#include "core/base/error.h"
#include "core/base/input.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <csv.h>
#include <map>

namespace tl {

namespace {

constexpr QByteArrayView separatorHint = "sep=";

/// Apostrophes before a formula count too, or reading could not tell the user's from ours.
bool needsGuard(const QString& cell)
{
    static const QRegularExpression formula(uR"(^(?!-\d+(\.\d+)?([eE][-+]?\d+)?\z)'*(\s*[-=+@＝＋－＠]|[\t\r]))"_s);
    return formula.match(cell).hasMatch();
}

bool isBlank(const QString& cell)
{
    return QStringView(cell).trimmed().isEmpty();
}

bool hasSeparatorHint(QByteArrayView utf8)
{
    return utf8.size() > separatorHint.size() &&
           utf8.first(separatorHint.size()).compare(separatorHint, Qt::CaseInsensitive) == 0;
}

struct Splitter {
    std::vector<Row>& rows;
    Row row = {};
    bool inRow = false;

    static void endCell(void* data, std::size_t size, void* self)
    {
        QString cell = QString::fromUtf8(static_cast<const char*>(data), static_cast<qsizetype>(size));
        if (cell.startsWith('\'') && needsGuard(cell))
            cell.remove(0, 1);
        static_cast<Splitter*>(self)->row.cells.append(cell);
    }

    static void endRow(int, void* self)
    {
        auto& splitter = *static_cast<Splitter*>(self);
        if (!std::ranges::all_of(splitter.row.cells, isBlank))
            splitter.rows.push_back(splitter.row);
        splitter.row.cells.clear();
        splitter.inRow = false;
    }
};

/// A cell such as `"Save" is clicked` is not in quotes, although it starts with one. Tab-separated files and files
/// typed by hand have such cells. This puts them in quotes.
QByteArray withBareCellsQuoted(QByteArrayView line, char separator, bool inQuotes)
{
    QByteArrayList cells = line.toByteArray().split(separator);
    for (QByteArray& cell : cells) {
        const QByteArray text = cell.trimmed();
        if (!inQuotes && !text.startsWith('"'))
            continue;
        const bool isBalanced = text.count('"') % 2 == 0;
        const auto hasLoneQuote = [&] { return text.mid(1).chopped(1).replace("\"\"", "").contains('"'); };
        if (!inQuotes && isBalanced && (!text.endsWith('"') || (separator == '\t' && hasLoneQuote())))
            cell = '"' + QByteArray(text).replace('"', "\"\"") + (cell.endsWith('\n') ? "\"\n" : "\"");
        inQuotes = inQuotes == isBalanced;
    }
    return cells.join(separator);
}

/// Appends rows up to the end or a broken quote, and returns the line on which the broken row starts, or 0.
int splitRows(QByteArrayView utf8, char separator, std::vector<Row>& rows)
{
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char c) -> int { return c == ' '; });
    csv_set_blk_size(&parser, peekedBytes);

    Splitter splitter{rows};
    for (int line = 1; !utf8.isEmpty(); ++line) {
        const qsizetype end = utf8.indexOf('\n');
        QByteArrayView text = end < 0 ? utf8 : utf8.first(end + 1);
        utf8 = utf8.sliced(text.size());
        const bool isMarkdownFence = !splitter.inRow && text.startsWith("```");
        if (isMarkdownFence || (line == 1 && hasSeparatorHint(text)))
            continue;
        const QByteArray mended =
            text.contains('"') ? withBareCellsQuoted(text, separator, splitter.inRow) : QByteArray();
        text = mended.isEmpty() ? text : QByteArrayView(mended);
        // A stray quote is forgiven within a line, but not once a cell runs on, where it would swallow rows.
        csv_set_opts(&parser, CSV_REPALL_NL | (splitter.inRow ? CSV_STRICT : 0));
        if (!std::exchange(splitter.inRow, true))
            splitter.row.line = line;
        if (csv_parse(&parser, text.data(), text.size(), Splitter::endCell, Splitter::endRow, &splitter) !=
            static_cast<std::size_t>(text.size()))
            return splitter.row.line;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(&parser, Splitter::endCell, Splitter::endRow, &splitter) == 0 ? 0 : splitter.row.line;
}

int positionOf(const Column& column, const QStringList& keys)
{
    for (const QString& title : column.titles) {
        if (const qsizetype position = keys.indexOf(titleKey(title)); position >= 0)
            return static_cast<int>(position);
    }
    return -1;
}

} // namespace

QString titleKey(const QString& title)
{
    return title.normalized(QString::NormalizationForm_KC).toCaseFolded().removeIf([](QChar c) {
        return !c.isLetterOrNumber();
    });
}

char detectSeparator(QByteArrayView utf8)
{
    if (hasSeparatorHint(utf8))
        return utf8[separatorHint.size()];
    char best = ',';
    std::pair<int, qsizetype> bestScore;
    for (const char separator : {',', ';', '\t', '|'}) {
        std::vector<Row> rows;
        splitRows(utf8.first(std::min<qsizetype>(utf8.size(), peekedBytes)), separator, rows);
        std::map<qsizetype, int> rowsOfWidth;
        for (const Row& row : rows) {
            const std::pair score(++rowsOfWidth[row.cells.size()], row.cells.size());
            if (row.cells.size() > 1 && score > bestScore) {
                bestScore = score;
                best = separator;
            }
        }
    }
    return best;
}

Table parseCsv(QByteArrayView utf8, char separator, const QString& file)
{
    Table table{file};
    if (const int broken = splitRows(utf8, separator, table.rows))
        throw Error(Tr::tr("A quoted cell in this row is not closed. Inside quotes, write a quote twice."), file,
                    broken);
    return table;
}

Table peekCsv(QByteArrayView utf8, const QString& file)
{
    Table table{file};
    splitRows(utf8, detectSeparator(utf8), table.rows);
    return table;
}

Table readCsv(const QString& path, const QString& encoding)
{
    const QByteArray utf8 = readUtf8(path, encoding);
    return parseCsv(utf8, detectSeparator(utf8), path);
}

std::optional<Header> findHeader(const Table& table, const std::vector<Column>& columns)
{
    std::optional<Header> best;
    int mostFound = 0;
    for (std::size_t row = 0; row < std::min(table.rows.size(), mostTitleRows); ++row) {
        QStringList keys;
        std::ranges::transform(table.rows[row].cells, std::back_inserter(keys), titleKey);
        Header header{row};
        int found = 0;
        bool complete = true;
        for (const Column& column : columns) {
            const int position = positionOf(column, keys);
            header.positions.push_back(position);
            if (position >= 0) {
                keys[position].clear();
                ++found;
            }
            complete = complete && (position >= 0 || !column.required);
        }
        if (complete && found > mostFound) {
            mostFound = found;
            best = header;
        }
    }
    return best;
}

std::vector<const Row*> rowsBelowHeader(const Table& table, std::size_t header)
{
    const QStringList& titles = table.rows[header].cells;
    std::vector<const Row*> rows;
    for (std::size_t index = header + 1; index < table.rows.size(); ++index) {
        const Row& row = table.rows[index];
        // Files that were joined repeat their header.
        if (titles.size() > 1 && row.cells == titles)
            continue;
        if (table.sheet.isEmpty() && !std::ranges::all_of(row.cells.mid(titles.size()), isBlank))
            throw Error(Tr::tr("The row has %1 cells, but the header has %2. Put quotes around a cell that holds the "
                               "separator.")
                            .arg(row.cells.size())
                            .arg(titles.size()),
                        table.file, row.line);
        rows.push_back(&row);
    }
    return rows;
}

std::vector<Row> selectColumns(const Table& table, const Header& header)
{
    std::vector<Row> selected;
    for (const Row* row : rowsBelowHeader(table, header.row)) {
        selected.push_back({row->line});
        for (const int position : header.positions)
            selected.back().cells.append((*row)[position]);
    }
    return selected;
}

std::vector<Row> selectColumns(const Table& table, const std::vector<Column>& columns)
{
    if (const auto header = findHeader(table, columns))
        return selectColumns(table, *header);
    QStringList required;
    for (const Column& column : columns) {
        if (column.required)
            required.append(column.titles.first());
    }
    throw Error(Tr::tr("The table needs a header row with these columns: %1.").arg(required.join(", ")), table.file,
                table.rows.empty() ? 0 : table.rows.front().line);
}

QByteArray csvRow(const QStringList& cells, char separator)
{
    static const QRegularExpression needsQuotes(uR"([",;\t\r\n]|^ | \z)"_s);
    QStringList written;
    for (QString cell : cells) {
        if (needsGuard(cell))
            cell.prepend('\'');
        written.append(cell.contains(needsQuotes) ? '"' + QString(cell).replace('"', "\"\"") + '"' : cell);
    }
    return written.join(QLatin1Char(separator)).toUtf8() + '\n';
}

} // namespace tl
