#pragma once

#include "core/corpus/cases/case_columns.h"
#include "core/corpus/cases/step_cells.h"

#include <QSet>

namespace tl {

/// Finds the cells of a row of test cases by their roles.
class CaseCells {
public:
    CaseCells(const Table& table, const TableMapping& mapping);

    bool has(CaseField field) const { return !columnsOf(field).isEmpty(); }
    /// Trimmed, and of the field's first column.
    QString text(const Row& row, CaseField field) const;
    /// 0 if the row has none.
    int stepNumber(const Row& row) const;

    /// One for each filled column of steps, in their order, and at least one.
    std::vector<StepCells> steps(const Row& row, bool withExpected) const;
    /// Whether the row's steps are a list from 1 on, as those of a whole case are.
    bool holdsWholeList(const Row& row) const;
    /// Whether the table says that the row is a single step.
    bool isOneStep(const Row& row) const;
    /// Past the row's own line if its result's cell is merged down over several steps.
    int lastLineOfResult(const Row& row) const;

private:
    const QList<int>& columnsOf(CaseField field) const { return m_mapping.columns[static_cast<int>(field)]; }
    QList<int> filledColumns(const Row& row, CaseField field) const;

    const Table& m_table;
    const TableMapping& m_mapping;
    /// The columns for which holdsSeparateSteps().
    QSet<int> m_separate;
    /// For each column of steps or results, the number in its title, or 0.
    QHash<int, int> m_numbers;
};

} // namespace tl
