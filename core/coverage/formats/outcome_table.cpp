// A plain table of results: test,outcome and, if wanted, failure.

#include "core/base/csv.h"
#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"

#include <algorithm>
#include <span>

namespace tl::formats {
namespace {

enum { TestCell, OutcomeCell, FailureCell };

std::vector<Column> columns()
{
    return {{{u"test"_s, u"test name"_s}, true}, {{u"outcome"_s}, true}, {{u"failure"_s, u"message"_s, u"trace"_s}}};
}

bool isBareResult(const Row& row)
{
    return row.cells.size() == 2 && outcomeOfWord(row[OutcomeCell]);
}

bool isOutcomeTable(const Sample& sample)
{
    const Table table = peekCsv(sample.firstLines().join(u'\n').toUtf8() + '\n', {});
    return findHeader(table, columns()) || (!table.rows.empty() && std::ranges::all_of(table.rows, isBareResult));
}

/// Any text can have the two titles between commas or bars, but only results have outcomes below them.
bool holdsOutcomes(const Sample& sample)
{
    if (sample.isCodeOrManual)
        return false;
    const Table table = peekCsv(sample.text.toUtf8() + '\n', {});
    const std::optional<Header> header = findHeader(table, columns());
    if (!header)
        return !table.rows.empty() && isBareResult(table.rows.front());
    const int position = header->positions[OutcomeCell];
    QStringList cells;
    for (const Row& row : std::span(table.rows).subspan(header->row + 1)) {
        // A blank outcome is allowed, and shows nothing either way.
        if (row.cells.size() <= position || !row[position].trimmed().isEmpty())
            cells.append(row[position].trimmed());
    }
    if (cells.isEmpty())
        return header->row == 0;
    // Under nothing but our own header, any single word is meant as an outcome, and the reader says if it is none.
    const auto titles = std::ranges::count_if(header->positions, [](int place) { return place >= 0; });
    const bool isOwnHeader = header->row == 0 && table.rows.front().cells.size() == titles;
    const auto isOutcome = [&](const QString& cell) {
        return outcomeOfWord(cell) || (isOwnHeader && !cell.isEmpty() && !cell.contains(u' '));
    };
    const bool hasMarkdownRule = cells.first().contains(u"---");
    return !hasMarkdownRule && mostlyFit(cells, isOutcome);
}

void readOutcomeTable(const QString& path, ReaderContext& context)
{
    const Table table = readCsv(path, context.request.encoding);
    const std::optional<Header> header = findHeader(table, columns());
    for (const Row& row : header ? selectColumns(table, *header) : table.rows) {
        if (row[TestCell].trimmed().isEmpty())
            throw Error(Tr::tr("This row names no test."), path, row.line);
        context.addResult(
            {{}, row[TestCell].trimmed(), outcomeOfCell(row[OutcomeCell], path, row.line), row[FailureCell]});
    }
}

} // namespace

const Format outcomeTable{RunFileKind::Results, isOutcomeTable, readOutcomeTable, holdsOutcomes};

} // namespace tl::formats
