#include "core/corpus/records/xlsx.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/corpus/office.h"
#include "core/corpus/records/number_format.h"

#include <QRegularExpression>

namespace tl {

namespace {

/// Excel's own limits.
constexpr int mostColumns = 16384;
constexpr int longestFormat = 255;
/// Empty cells and shared strings take no room in the file, so its size alone does not bound a sheet.
constexpr qint64 emptyCellBytes = 8;

/// Control characters are written as _x000D_.
QString unescaped(const QString& text)
{
    static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
    if (!text.contains(u"_x") && !text.contains(u'\r'))
        return text;
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return result.append(text.mid(copied)).replace("\r\n", "\n");
}

/// rPh holds the pronunciation of the text beside it.
bool isCellText(const QXmlStreamReader& xml, const QStringList& open)
{
    return xml.isCharacters() && (open.last() == "t" || open.last() == "v") && !open.contains(u"rPh");
}

QStringList sharedStrings(const QByteArray& part, const CorpusFile& file)
{
    QStringList strings;
    if (part.isEmpty())
        return strings;
    QString text;
    walkXml(part, file, [&](const QXmlStreamReader& xml, const QStringList& open) {
        if (isCellText(xml, open))
            text += xml.text();
        else if (xml.isEndElement() && open.last() == "si")
            strings.append(unescaped(std::exchange(text, {})));
    });
    return strings;
}

/// "C7" is column 2; -1 for no address.
int columnOfAddress(const QString& address)
{
    constexpr int letters = 26;
    int column = 0;
    for (const QChar c : address.toUpper()) {
        if (c >= 'A' && c <= 'Z')
            column = std::min(column * letters + c.unicode() - 'A' + 1, mostColumns);
    }
    return column - 1;
}

/// What the cells of all sheets refer to.
struct Workbook {
    QStringList strings;
    /// The number format of each cell style.
    QStringList formats;
    bool countsFrom1904 = false;
};

QStringList numberFormats(const QByteArray& styles, const CorpusFile& file)
{
    QStringList formats;
    if (styles.isEmpty())
        return formats;
    QHash<int, QString> defined;
    walkXml(styles, file, [&](const QXmlStreamReader& xml, const QStringList& open) {
        if (!xml.isStartElement())
            return;
        const int id = attributeOf(xml, u"numFmtId").toInt();
        if (open.last() == "numFmt" && open.contains(u"numFmts"))
            defined.insert(id, attributeOf(xml, u"formatCode").left(longestFormat));
        else if (open.last() == "xf" && open.contains(u"cellXfs"))
            formats.append(defined.value(id, builtInNumberFormat(id)));
    });
    return formats;
}

class SheetReader {
public:
    SheetReader(const Workbook& workbook, Table& table) : m_workbook(workbook), m_table(table) {}

    void visit(const QXmlStreamReader& xml, const QStringList& open)
    {
        if (isCellText(xml, open)) {
            m_text += xml.text();
        } else if (xml.isStartElement() && open.last() == "row") {
            m_row = {std::max(attributeOf(xml, u"r").toInt(), m_row.line + 1)};
            m_column = -1;
        } else if (xml.isStartElement() && open.last() == "c") {
            const int column = columnOfAddress(attributeOf(xml, u"r"));
            m_column = column >= 0 ? column : m_column + 1;
            m_type = attributeOf(xml, u"t");
            m_style = attributeOf(xml, u"s").toInt();
            m_text.clear();
        } else if (xml.isStartElement() && open.last() == "mergeCell") {
            addMerge(attributeOf(xml, u"ref"));
        } else if (xml.isEndElement() && open.last() == "c") {
            endCell();
        } else if (xml.isEndElement() && open.last() == "row" && !m_row.cells.isEmpty()) {
            m_table.rows.push_back(m_row);
        }
    }

private:
    QString cellText() const
    {
        if (m_type == "b")
            return m_text == "1" ? u"TRUE"_s : u"FALSE"_s;
        bool isNumber = false;
        if (const double value = m_text.toDouble(&isNumber); isNumber && (m_type.isEmpty() || m_type == "n"))
            return shownNumber(value, m_workbook.formats.value(m_style), m_workbook.countsFrom1904);
        if (m_type != "s" || m_text.isEmpty())
            return unescaped(m_text);
        if (m_text.toUInt() >= m_workbook.strings.size())
            throw Error(Tr::tr("The file is damaged: a part of it is missing or is not valid."), m_table.file,
                        m_row.line);
        return m_workbook.strings[m_text.toUInt()];
    }

    void addMerge(const QString& range)
    {
        const auto lineOf = [](QString address) {
            return address.removeIf([](QChar c) { return !c.isDigit(); }).toInt();
        };
        const QString first = range.section(u':', 0, 0);
        if (const int last = lineOf(range.section(u':', 1)); last > lineOf(first))
            m_table.mergedDown.insert({lineOf(first), columnOfAddress(first)}, last);
    }

    void endCell()
    {
        const QString text = cellText();
        if (text.trimmed().isEmpty())
            return;
        const qsizetype width = std::max<qsizetype>(m_row.cells.size(), m_column + 1);
        m_bytes += text.size() + (width - m_row.cells.size()) * emptyCellBytes;
        if (m_bytes > limits::wholeFileBytes)
            throw limits::unpacksTooLarge(m_table.file);
        m_row.cells.resize(width);
        m_row.cells[m_column] = text;
    }

    const Workbook& m_workbook;
    Table& m_table;
    Row m_row;
    int m_column = -1;
    int m_style = 0;
    QString m_type;
    QString m_text;
    qint64 m_bytes = 0;
};

} // namespace

bool isXlsx(const CorpusFile& file)
{
    return isOfficeFile(file, {"xlsx", "xlsm"}, u"xl"_s);
}

std::vector<Table> readXlsx(const CorpusFile& file)
{
    const OfficeParts parts(file, u"xl/workbook.xml"_s);
    Workbook workbook{sharedStrings(parts.linked(u"sharedStrings"), file),
                      numberFormats(parts.linked(u"styles"), file)};
    QHash<QString, QByteArray> sheetParts;
    for (const OfficeParts::Link& link : parts.links()) {
        if (link.type == u"worksheet")
            sheetParts.insert(link.id, parts.part(link.part));
    }

    std::vector<Table> tables;
    walkXml(parts.main(), file, [&](const QXmlStreamReader& xml, const QStringList& open) {
        if (xml.isStartElement() && open.last() == "workbookPr")
            workbook.countsFrom1904 |= QStringList{"1", "true"}.contains(attributeOf(xml, u"date1904"));
        if (!xml.isStartElement() || open.last() != "sheet" || !sheetParts.contains(attributeOf(xml, u"id")) ||
            attributeOf(xml, u"state").endsWith("hidden", Qt::CaseInsensitive))
            return;
        tables.push_back({file.path, {}, attributeOf(xml, u"name")});
        SheetReader reader(workbook, tables.back());
        walkXml(sheetParts.take(attributeOf(xml, u"id")), file, std::bind_front(&SheetReader::visit, &reader));
    });
    return tables;
}

} // namespace tl
