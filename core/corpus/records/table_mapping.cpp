#include "core/corpus/records/table_mapping.h"

#include "core/base/tr.h"
#include "core/corpus/cases/case_columns.h"
#include "core/corpus/records/fields.h"

#include <span>

namespace tl {

namespace {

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
std::vector<Column> titlesToFind(const RecordLayout& layout, const SourceSettings& settings)
{
    std::vector<Column> columns;
    for (const RecordField& field : layout.fields) {
        const QString chosen = settings.columns.value(field.name());
        if (!settings.columns.contains(field.name()))
            columns.push_back(field.column);
        else
            columns.push_back(chosen.isEmpty() || chosen.toInt() > 0 ? Column{} : Column{{chosen}, true});
    }
    return columns;
}

/// For the kinds that have one column for each field.
TableMapping mapByTitles(const Table& table, const RecordLayout& layout, const SourceSettings& settings)
{
    const std::vector<Column> wanted = titlesToFind(layout, settings);
    const std::optional<Header> found = findHeader(table, wanted);
    TableMapping mapping{.kind = layout.kind,
                         .headerRow = found ? found->row : likelyHeaderRow(table),
                         .isComplete = found || std::ranges::none_of(wanted, &Column::required)};
    for (std::size_t index = 0; const RecordField& field : layout.fields) {
        const int chosen = settings.columns.value(field.name()).toInt() - 1;
        const int column = chosen >= 0 || !found ? chosen : found->positions[index];
        mapping.columns.push_back(column >= 0 ? QList{column} : QList<int>());
        mapping.isComplete = mapping.isComplete && (column >= 0 || !field.column.required);
        mapping.evidence += field.isTelling && column >= 0 ? 1 : 0;
        ++index;
    }
    mapping.evidence = mapping.isComplete ? mapping.evidence : 0;
    return mapping;
}

} // namespace

TableMapping mapTable(const Table& table, const SourceSettings& settings)
{
    // The fields that the user names tell the kind as well as any title.
    TableMapping best{.headerRow = likelyHeaderRow(table),
                      .evidence = settings.columns.isEmpty() && !isRecordKind(settings.kind) ? 0 : -1};
    QStringList knownFields;
    for (const RecordLayout& layout : recordLayouts()) {
        if (isRecordKind(settings.kind) && layout.kind != settings.kind)
            continue;
        knownFields += fieldNames(layout);
        if (!hasAllFields(layout, settings))
            continue;
        TableMapping mapping =
            layout.kind == SourceKind::History ? mapCaseColumns(table, settings) : mapByTitles(table, layout, settings);
        // A table that only looks like one of cases is refused if their titles would become names of another kind.
        const bool winsTie = mapping.evidence > 0 && best.kind == SourceKind::History && !best.isComplete &&
                             mapping.columns.front() != best.columns.front();
        if (mapping.evidence > best.evidence || winsTie)
            best = std::move(mapping);
    }
    if (best.evidence < 0)
        throw Error(
            Tr::tr("--column takes the fields of one kind of table, among these: %1.").arg(knownFields.join(", ")));
    for (const QList<int>& columns : best.columns) {
        if (!columns.isEmpty() && columns.last() >= table.rows[best.headerRow].cells.size())
            throw Error(Tr::tr("The table has no column %1.").arg(columns.last() + 1), table.file);
    }
    return best;
}

QList<int> chosenColumns(const QString& choice, const QStringList& titles)
{
    const auto columnOf = [&](const QString& name) {
        if (name.toInt() > 0)
            return name.toInt() - 1;
        const QString key = titleKey(name);
        const auto found = std::ranges::find(titles, key, titleKey);
        return key.isEmpty() || found == titles.end() ? -1 : static_cast<int>(found - titles.begin());
    };
    if (choice.isEmpty())
        return {};
    if (const int whole = columnOf(choice); whole >= 0)
        return {whole};
    QList<int> columns;
    for (const QString& name : choice.split(u','))
        columns.append(columnOf(name));
    std::ranges::sort(columns);
    return columns.contains(-1) ? QList<int>() : columns;
}

QString choiceOfColumns(const QList<int>& columns, const QStringList& titles)
{
    QStringList names;
    QStringList numbers;
    for (const int column : columns) {
        names.append(titles.value(column).simplified());
        numbers.append(QString::number(column + 1));
    }
    return (chosenColumns(names.join(u','), titles) == columns ? names : numbers).join(u',');
}

qsizetype filledCells(const Row& row)
{
    return row.cells.size() - row.cells.count(QString());
}

std::size_t likelyHeaderRow(const Table& table)
{
    constexpr std::size_t rowsCompared = 10;
    const auto top = std::span(table.rows).first(std::min(table.rows.size(), rowsCompared));
    return std::ranges::max_element(top, {}, filledCells) - top.begin();
}

} // namespace tl
