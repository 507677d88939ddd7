#include "core/corpus/records/tables.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/records/xlsx.h"

#include <QRegularExpression>

#include <span>

namespace tl {

namespace {

/// Where no title is known: the first of the fullest rows near the top.
std::size_t likelyHeaderRow(const Table& table)
{
    constexpr std::size_t rowsCompared = 10;
    const auto top = std::span(table.rows).first(std::min(table.rows.size(), rowsCompared));
    const auto filled = [](const Row& row) { return row.cells.size() - row.cells.count(QString()); };
    return std::ranges::max_element(top, {}, filled) - top.begin();
}

bool isNumber(const QString& column)
{
    return column.toInt() > 0;
}

QStringList fieldNames(const RecordLayout& layout)
{
    QStringList names;
    for (const RecordField& field : layout.fields)
        names.append(field.name());
    return names;
}

bool hasAllFields(const RecordLayout& layout, const SourceSettings& settings)
{
    const QStringList names = fieldNames(layout);
    return std::ranges::all_of(settings.columns.keys(), [&](const QString& field) { return names.contains(field); });
}

/// The titles to look for: the user's where they gave one, and none for a field that they placed or left out.
std::vector<Column> columnsOf(const RecordLayout& layout, const SourceSettings& settings)
{
    std::vector<Column> columns;
    for (const RecordField& field : layout.fields) {
        const QString chosen = settings.columns.value(field.name());
        if (!settings.columns.contains(field.name()))
            columns.push_back(field.column);
        else
            columns.push_back(chosen.isEmpty() || isNumber(chosen) ? Column{} : Column{{chosen}, true});
    }
    return columns;
}

TableMapping mapAs(const Table& table, const RecordLayout& layout, const SourceSettings& settings)
{
    std::vector<Column> columns = columnsOf(layout, settings);
    const std::optional<Header> found = findHeader(table, columns);
    const auto isTitled = [](const Column& column) { return column.required; };
    TableMapping mapping{layout.kind, found.value_or(Header{likelyHeaderRow(table), std::vector(columns.size(), -1)}),
                         found.has_value() || std::ranges::none_of(columns, isTitled)};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const RecordField& field = layout.fields[index];
        int& position = mapping.header.positions[index];
        if (const QString chosen = settings.columns.value(field.name()); isNumber(chosen))
            position = chosen.toInt() - 1;
        if (position >= table.rows[mapping.header.row].cells.size())
            throw Error(Tr::tr("The table has no column %1.").arg(position + 1), table.file);
        mapping.isComplete = mapping.isComplete && (position >= 0 || !field.column.required);
    }
    return mapping;
}

/// How many of the columns that tell a kind are there.
int evidenceFor(const TableMapping& mapping)
{
    const std::vector<RecordField>& fields = recordLayout(mapping.kind).fields;
    int evidence = 0;
    for (std::size_t index = 0; mapping.isComplete && index < fields.size(); ++index)
        evidence += fields[index].isTelling && mapping.header.positions[index] >= 0 ? 1 : 0;
    return evidence;
}

Error unknownColumns(const Table& table, const TableMapping& mapping, const SourceSettings& settings)
{
    QStringList needed;
    if (mapping.kind != SourceKind::Unknown) {
        for (const RecordField& field : recordLayout(mapping.kind).fields) {
            if (field.column.required || !settings.columns.value(field.name()).isEmpty())
                needed.append(settings.columns.value(field.name(), field.name()));
        }
    }
    const QString problem =
        needed.isEmpty()
            ? Tr::tr("No known columns were found: “name” and “description” for functions, “case” and “step” for "
                     "history, or “term” and “synonyms” for a glossary. Say what the table is (--as) and which columns "
                     "to read (--column).")
            : Tr::tr("The table needs a header row with these columns: %1. Or choose other columns (--column).")
                  .arg(needed.join(", "));
    return Error(table.sheet.isEmpty() ? problem : Tr::tr("Sheet “%1”: %2").arg(table.sheet, problem), table.file,
                 table.rows[mapping.header.row].line);
}

void readTable(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content)
{
    std::vector<Row> rows = selectColumns(table, mapping.header);
    for (Row& row : rows) {
        for (QString& cell : row.cells)
            cell = cell.trimmed();
    }
    std::erase_if(rows, [](const Row& row) { return row.cells.count(QString()) == row.cells.size(); });
    if (rows.empty())
        content.warnings.emplace_back(Tr::tr("The table has no rows below its header."), file.path);
    recordLayout(mapping.kind).read(rows, file, content);
    content.kind = content.kind == SourceKind::Unknown ? mapping.kind : content.kind;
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
    if (!mapping.isComplete)
        return false;
    const auto rows = std::span(table.rows).subspan(mapping.header.row);
    const auto isEven = [&](const Row& row) { return row.cells.size() == rows.front().cells.size(); };
    return std::ranges::count_if(rows, isEven) >= leastShareOfEvenRows * rows.size();
}

} // namespace

bool isTableFile(const CorpusFile& file)
{
    if (isXlsx(file) || file.hasSuffix({"csv", "tsv"}))
        return true;
    if (file.isBinary() || file.hasSuffix({"md", "rst"}))
        return false;
    if (file.named && (isRecordKind(file.settings.kind) || !file.settings.columns.isEmpty()))
        return true;
    return (file.named || file.hasSuffix({"txt"})) && startsAsTable(file);
}

std::vector<Table> readTables(const CorpusFile& file)
{
    std::vector<Table> tables = isXlsx(file) ? readXlsx(file) : std::vector{readCsv(file.path, file.settings.encoding)};
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

TableMapping mapTable(const Table& table, const SourceSettings& settings)
{
    TableMapping best{.header = {likelyHeaderRow(table)}};
    // The fields that the user names tell the kind as well as any title.
    int mostEvidence = settings.columns.isEmpty() && !isRecordKind(settings.kind) ? 0 : -1;
    QStringList knownFields;
    for (const RecordLayout& layout : recordLayouts()) {
        if (isRecordKind(settings.kind) && layout.kind != settings.kind)
            continue;
        knownFields += fieldNames(layout);
        if (!hasAllFields(layout, settings))
            continue;
        if (TableMapping mapping = mapAs(table, layout, settings); evidenceFor(mapping) > mostEvidence) {
            mostEvidence = evidenceFor(mapping);
            best = std::move(mapping);
        }
    }
    if (mostEvidence < 0)
        throw Error(
            Tr::tr("--column takes the fields of one kind of table, among these: %1.").arg(knownFields.join(", ")));
    return best;
}

FileContent readTableRecords(const CorpusFile& file)
{
    // A checkout may hold large tables of other data. The start of one shows that it is of no use.
    if (const Table start = isXlsx(file) || file.named ? Table() : peekCsv(file.text.toUtf8(), file.path);
        !start.rows.empty()) {
        const TableMapping mapping = mapTable(start, file.settings);
        if (!mapping.isComplete && file.start.size() == peekedBytes)
            return {.warnings = {unknownColumns(start, mapping, file.settings)}};
    }
    std::vector<Table> tables = readTables(file);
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
