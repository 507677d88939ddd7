#include "core/corpus/cases/case_cells.h"

#include "core/base/tr.h"
#include "core/corpus/cases/list_marker.h"

#include <QRegularExpression>

namespace tl {

namespace {

int numberIn(const QString& text)
{
    static const QRegularExpression digits(uR"(\d+)"_s);
    return text.isEmpty() ? 0 : digits.match(text).captured().toInt();
}

} // namespace

CaseCells::CaseCells(const Table& table, const TableMapping& mapping) : m_table(table), m_mapping(mapping)
{
    for (const int column : columnsOf(CaseField::Step) + columnsOf(CaseField::Expected)) {
        const QString title = table.rows[mapping.headerRow][column];
        m_numbers.insert(column, numberIn(title));
        if (holdsSeparateSteps(title))
            m_separate.insert(column);
    }
}

QString CaseCells::text(const Row& row, CaseField field) const
{
    return has(field) ? row[columnsOf(field).first()].trimmed() : QString();
}

int CaseCells::stepNumber(const Row& row) const
{
    return numberIn(text(row, CaseField::Number));
}

std::vector<StepCells> CaseCells::steps(const Row& row, bool withExpected) const
{
    const auto numberOf = [this](int column) { return m_numbers[column]; };
    QList<int> columns = filledColumns(row, CaseField::Step);
    if (std::ranges::count(columns, 0, numberOf) == 0)
        std::ranges::stable_sort(columns, {}, numberOf);
    std::vector<StepCells> cells(std::max<qsizetype>(columns.size(), 1));
    for (qsizetype at = 0; at < columns.size(); ++at)
        cells[at].actions = row[columns[at]].trimmed();

    // A result belongs to the step with the number in its title, or else to the nearest on its left. A lone column
    // of results follows all the steps.
    for (const int column : withExpected ? filledColumns(row, CaseField::Expected) : QList<int>()) {
        qsizetype owner = numberOf(column) > 0
                              ? std::ranges::find(columns, numberOf(column), numberOf) - columns.begin()
                              : columns.size();
        if (owner == columns.size() && columnsOf(CaseField::Expected).size() > 1)
            owner = std::ranges::count_if(columns, [&](int step) { return step < column; }) - 1;
        QString& expected = cells[std::clamp<qsizetype>(owner, 0, std::ssize(cells) - 1)].expected;
        expected += (expected.isEmpty() ? u""_s : u"\n"_s) + row[column].trimmed();
    }
    return cells;
}

bool CaseCells::holdsWholeList(const Row& row) const
{
    const QList<int> columns = filledColumns(row, CaseField::Step);
    const QString cell = columns.isEmpty() ? QString() : row[columns.first()].trimmed();
    return columns.size() > 1 || (markerAtStart(cell).number == 1 && splitStepList(cell, {}).size() > 1);
}

bool CaseCells::isOneStep(const Row& row) const
{
    return !text(row, CaseField::Number).isEmpty() ||
           m_separate.contains(filledColumns(row, CaseField::Step).value(0, -1));
}

int CaseCells::lastLineOfResult(const Row& row) const
{
    const QList<int>& columns = columnsOf(CaseField::Expected);
    return columns.size() == 1 ? m_table.mergedDown.value({row.line, columns.first()}, row.line) : row.line;
}

QList<int> CaseCells::filledColumns(const Row& row, CaseField field) const
{
    QList<int> columns = columnsOf(field);
    columns.removeIf([&](int column) { return row[column].trimmed().isEmpty(); });
    const auto isSeparate = [&](int column) { return m_separate.contains(column); };
    if (std::ranges::any_of(columns, isSeparate))
        columns.removeIf(std::not_fn(isSeparate));
    return columns;
}

} // namespace tl
