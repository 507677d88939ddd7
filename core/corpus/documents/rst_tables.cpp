#include "core/corpus/documents/rst_tables.h"

#include "core/base/tr.h"
#include "core/text/words.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace tl {

namespace {

/// Tables are aligned as they look, so a NUL follows each character that takes two columns.
QString inScreenColumns(const QString& line)
{
    QString padded;
    for (const QChar c : line) {
        padded += c;
        if (isWide(c.unicode()))
            padded += QChar::Null;
    }
    return padded;
}

/// The cells that are being read, by the column at which they start.
class OpenCells {
public:
    explicit OpenCells(RstTable& table) : m_table(table) {}

    void add(qsizetype column, QString text) { m_cells[column].append(text.remove(QChar::Null)); }
    void end(qsizetype from, qsizetype to)
    {
        for (auto cell = m_cells.lower_bound(from); cell != m_cells.end() && cell->first < to;) {
            m_table.cells.push_back(cell->second);
            cell = m_cells.erase(cell);
        }
    }
    void endAll() { end(0, std::numeric_limits<qsizetype>::max()); }

private:
    RstTable& m_table;
    std::map<qsizetype, QStringList> m_cells;
};

RstTable gridTableAt(std::span<const QString> lines)
{
    static const QRegularExpression border(uR"(^[-=]+$)"_s);
    RstTable table;
    OpenCells cells(table);
    QSet<qsizetype> corners;
    for (; table.length < lines.size(); ++table.length) {
        const QString line = inScreenColumns(lines[table.length].trimmed());
        if (!line.startsWith(u'+') && !line.startsWith(u'|'))
            break;
        for (qsizetype start = 0, at = 1; at < line.size(); ++at) {
            const bool isCorner =
                line[at] == u'+' && (line[at - 1] == u'-' || line[at - 1] == u'=') && line[start] == u'+';
            if (isCorner)
                corners.insert(at);
            // A bar elsewhere is part of the text.
            if (at + 1 < line.size() && !((line[at] == u'|' || line[at] == u'+') && corners.contains(at)))
                continue;
            if (const QString text = line.mid(start + 1, at - start - 1); text.contains(border))
                cells.end(start, at);
            else
                cells.add(start, text);
            start = at;
        }
    }
    cells.endAll();
    return table;
}

RstTable simpleTableAt(std::span<const QString> lines)
{
    static const QRegularExpression column(uR"(=+)"_s);
    static const QRegularExpression border(uR"(^[-= ]+$)"_s);
    std::vector<qsizetype> starts;
    for (const QRegularExpressionMatch& match : column.globalMatch(lines.front()))
        starts.push_back(match.capturedStart());
    RstTable table{1};
    OpenCells cells(table);
    while (table.length < lines.size()) {
        const QString line = inScreenColumns(lines[table.length++]);
        const bool isBlank = line.trimmed().isEmpty();
        if (!isBlank && line.contains(border)) {
            cells.endAll();
            if (line.contains(u'=') && (table.length == lines.size() || lines[table.length].trimmed().isEmpty()))
                break;
            continue;
        }
        // A line whose first cell is blank continues the row above.
        if (!line.left(starts[1]).trimmed().isEmpty())
            cells.endAll();
        for (std::size_t first = 0, next = 1; first < starts.size(); first = next++) {
            // Text that runs through the gap spans the next column too.
            while (next < starts.size() && starts[next] <= line.size() && line[starts[next] - 1] != u' ')
                ++next;
            cells.add(starts[first], line.mid(starts[first], next < starts.size() ? starts[next] - starts[first] : -1));
            if (next >= starts.size() || starts[next] > line.size())
                break;
        }
    }
    cells.endAll();
    return table;
}

} // namespace

RstTable rstTableAt(std::span<const QString> lines)
{
    static const QRegularExpression gridBorder(uR"(^\s*\+(?:[-=]++\+)++\s*$)"_s);
    static const QRegularExpression simpleBorder(uR"(^ *=++(?: ++=++)++\s*$)"_s);
    if (lines.front().contains(gridBorder))
        return gridTableAt(lines);
    return lines.front().contains(simpleBorder) ? simpleTableAt(lines) : RstTable();
}

} // namespace tl
