#include "core/corpus/records/tables.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/cases/case_columns.h"
#include "core/corpus/cases/case_xml.h"
#include "core/corpus/records/xlsx.h"

#include <span>

namespace tl {

namespace {

/// 1 “Nr”, 2 “Was”
QString listOfColumns(const QStringList& titles)
{
    constexpr qsizetype mostListed = 40;
    constexpr qsizetype longestListed = 40;
    QStringList listed;
    for (qsizetype column = 0; column < titles.size() && listed.size() < mostListed; ++column) {
        if (const QString title = titles[column].simplified().left(longestListed); !title.isEmpty())
            listed.append(u"%1 “%2”"_s.arg(QString::number(column + 1), title));
    }
    return listed.join(u", ");
}

Error aboutHeader(const QString& message, const Table& table, const TableMapping& mapping)
{
    const Row& header = table.rows[mapping.headerRow];
    const QString text = message + u' ' + Tr::tr("The columns are: %1.").arg(listOfColumns(header.cells));
    return Error(table.sheet.isEmpty() ? text : Tr::tr("Sheet “%1”: %2").arg(table.sheet, text), table.file,
                 header.line);
}

Error unknownColumns(const Table& table, const TableMapping& mapping, const SourceSettings& settings)
{
    if (mapping.kind == SourceKind::Unknown)
        return aboutHeader(
            Tr::tr("No known columns were found. Name the one that holds the steps of test cases (--column "
                   "step=COLUMN), the names of functions (name=COLUMN) or the terms of a glossary (term=COLUMN)."),
            table, mapping);
    QStringList needed;
    for (const RecordField& field : recordLayout(mapping.kind).fields) {
        if (field.column.required || !settings.columns.value(field.name()).isEmpty())
            needed.append(settings.columns.value(field.name(), field.name()));
    }
    return aboutHeader(mapping.kind == SourceKind::History && needed == QStringList{u"step"_s}
                           ? Tr::tr("It is unclear which column holds the steps. Name it with --column step=COLUMN.")
                           : Tr::tr("The table needs a header row with these columns: %1. Or choose other columns "
                                    "(--column).")
                                 .arg(needed.join(", ")),
                       table, mapping);
}

void readTable(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content)
{
    if (mapping.headerRow + 1 == table.rows.size())
        content.warnings.emplace_back(Tr::tr("The table has no rows below its header."), file.path);
    if (mapping.isGuessed) {
        const int column = mapping.columns[static_cast<int>(CaseField::Step)].first();
        content.warnings.push_back(
            aboutHeader(Tr::tr("No title names the steps, so they were read from column %1. To read another, pass "
                               "--column step=COLUMN.")
                            .arg(column + 1),
                        table, mapping));
    }
    recordLayout(mapping.kind).read(table, mapping, file, content);
    content.kind = content.kind == SourceKind::Unknown ? mapping.kind : content.kind;
}

/// A lone column of steps has no separator, so its commas need no quotes.
Table readTextTable(const CorpusFile& file)
{
    constexpr char noSeparator = '\x1f';
    const QByteArray utf8 = readUtf8(file.path, file.settings.encoding);
    const Table start = peekCsv(QByteArrayView(utf8).first(std::min<qsizetype>(utf8.size(), peekedBytes)), file.path);
    const TableMapping mapping = start.rows.empty() ? TableMapping() : mapCaseColumns(start, {});
    const bool isLone = mapping.isComplete && start.rows[mapping.headerRow].cells.size() == 1;
    return parseCsv(utf8, isLone && file.settings.columns.isEmpty() ? noSeparator : detectSeparator(utf8), file.path);
}

/// A glossary may be a bare list: on each line, terms that mean the same.
FileContent readTermList(const Table& table)
{
    FileContent content{SourceKind::Glossary};
    for (const Row& row : table.rows) {
        const QStringList terms = splitList(row.cells.join('|').replace('=', '|'));
        if (!terms.isEmpty() && !terms.first().startsWith('#'))
            content.corpus.glossary.push_back({terms, {table.file, row.line}});
    }
    content.warnings.emplace_back(
        Tr::tr("There is no column “term”, so each row was read as terms that mean the same."), table.file);
    return content;
}

/// Prose may have a line such as "name, description" too, but not lines of that shape below it.
bool startsAsTable(const CorpusFile& file)
{
    constexpr double leastShareOfEvenRows = 0.8;
    const Table table = peekCsv(file.text.toUtf8(), file.path);
    const TableMapping mapping = table.rows.empty() ? TableMapping() : mapTable(table, {});
    if (!mapping.isComplete || table.rows[mapping.headerRow].cells.size() == 1)
        return false;
    const auto rows = std::span(table.rows).subspan(mapping.headerRow);
    const auto isEven = [&](const Row& row) { return row.cells.size() == rows.front().cells.size(); };
    return std::ranges::count_if(rows, isEven) >= leastShareOfEvenRows * rows.size();
}

} // namespace

bool isTableFile(const CorpusFile& file)
{
    if (isXlsx(file) || isCaseXml(file) || file.hasSuffix({"csv", "tsv"}))
        return true;
    if (file.isBinary() || file.hasSuffix({"md", "rst"}))
        return false;
    if (file.named && (isRecordKind(file.settings.kind) || !file.settings.columns.isEmpty()))
        return true;
    return (file.named || file.hasSuffix({"txt"})) && startsAsTable(file);
}

std::vector<Table> readTables(const CorpusFile& file)
{
    std::vector<Table> tables;
    if (isXlsx(file))
        tables = readXlsx(file);
    else
        tables.push_back(isCaseXml(file) ? readCaseXml(file) : readTextTable(file));
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

FileContent readTableRecords(const CorpusFile& file)
{
    // A checkout may hold large tables of other data. The start of one shows that it is of no use.
    if (const Table start =
            isXlsx(file) || isCaseXml(file) || file.named ? Table() : peekCsv(file.text.toUtf8(), file.path);
        !start.rows.empty()) {
        const TableMapping mapping = mapTable(start, file.settings);
        if (!mapping.isComplete && file.start.size() == peekedBytes)
            return {.warnings = {unknownColumns(start, mapping, file.settings)}};
    }
    return recordsOfTables(readTables(file), file);
}

FileContent recordsOfTables(std::vector<Table> tables, const CorpusFile& file)
{
    if (tables.empty())
        return {.warnings = {Error(Tr::tr("The file is empty."), file.path)}};
    const QString& sheet = file.settings.sheet;
    std::erase_if(tables, [&](const Table& table) {
        return !sheet.isEmpty() && !table.sheet.isEmpty() && table.sheet.compare(sheet, Qt::CaseInsensitive) != 0;
    });
    if (tables.empty())
        throw Error(Tr::tr("There is no sheet “%1”, or it is empty.").arg(sheet), file.path);

    FileContent content;
    for (const Table& table : tables) {
        const TableMapping mapping = mapTable(table, file.settings);
        if (mapping.isComplete)
            readTable(table, mapping, file, content);
        else
            content.warnings.push_back(unknownColumns(table, mapping, file.settings));
    }
    if (content.kind != SourceKind::Unknown || !file.named)
        return content;
    if (file.settings.kind == SourceKind::Glossary && file.settings.columns.isEmpty())
        return readTermList(tables.front());
    throw Error(content.warnings.front());
}

} // namespace tl
