// A plain table of results: test,outcome and, if wanted, failure.

#include "core/base/csv.h"
#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"

#include <algorithm>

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

const Format outcomeTable{RunFileKind::Results, isOutcomeTable, readOutcomeTable};

} // namespace tl::formats
