#pragma once

#include "core/base/progress.h"
#include "core/learn/matrix.h"

namespace tl {

/// Which rows, or which columns, of a matrix are equal.
struct EqualGroups {
    /// For each row or column, its group. Groups are numbered as they first appear.
    std::vector<std::uint32_t> groupOf;
    /// For each group, its first member and the number of its members.
    std::vector<std::uint32_t> first;
    std::vector<std::uint32_t> sizes;

    std::size_t groups() const { return first.size(); }
};

/// What one pass over a matrix tells.
struct MatrixSurvey {
    EqualGroups rows;
    EqualGroups columns;
    std::vector<double> columnMeans;
    /// The sum of the squares of the centred matrix.
    double scatter = 0;
};

MatrixSurvey surveyMatrix(const SparseMatrix& matrix, const Progress& progress);

} // namespace tl
