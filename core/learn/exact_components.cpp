#include "core/base/parallel.h"
#include "core/learn/components.h"

#include <cmath>

namespace tl {
namespace {

Vector squareRoots(const std::vector<std::uint32_t>& sizes)
{
    Vector roots(sizes.begin(), sizes.end());
    for (double& root : roots)
        root = std::sqrt(root);
    return roots;
}

/// The distinct rows, or the distinct columns, of the centred matrix. A row or a column that stands for n equal
/// ones is scaled by √n, which leaves the components as they were.
Vectors distinctPart(const SparseMatrix& matrix, const MatrixSurvey& survey, bool asRows, const Progress& progress)
{
    const std::size_t rows = survey.rows.groups();
    const std::size_t columns = survey.columns.groups();
    const Vector rowScales = squareRoots(survey.rows.sizes);
    const Vector columnScales = squareRoots(survey.columns.sizes);

    Vectors part(asRows ? rows : columns, Vector(asRows ? columns : rows));
    std::vector<SparseCell> cells;
    Vector values;
    for (std::size_t row = 0; row < rows; ++row) {
        progress.check();
        matrix.readRow(survey.rows.first[row], cells);
        values.assign(columns, 0);
        for (const SparseCell& cell : cells)
            values[survey.columns.groupOf[cell.column]] = cell.value;
        for (std::size_t column = 0; column < columns; ++column) {
            const double centred = values[column] - survey.columnMeans[survey.columns.first[column]];
            (asRows ? part[row][column] : part[column][row]) = centred * rowScales[row] * columnScales[column];
        }
    }
    return part;
}

} // namespace

Vectors exactComponents(const SparseMatrix& matrix, const MatrixSurvey& survey, std::size_t count, int threads,
                        const Progress& progress)
{
    const bool asRows = survey.rows.groups() < survey.columns.groups();
    const Vectors part = distinctPart(matrix, survey, asRows, progress);
    const Eigenpairs pairs = gramEigenpairs(part, part, threads, progress);
    const Vector rowScales = squareRoots(survey.rows.sizes);

    Vectors components(std::min(count, pairs.values.size()));
    const auto project = [&](std::size_t index) {
        progress.check();
        const Vector scores = asRows ? pairs.vectors[index] : combine(part, pairs.vectors[index]);
        const double length = asRows ? std::sqrt(pairs.values[index]) : 1;
        for (const std::uint32_t group : survey.rows.groupOf)
            components[index].push_back(scores[group] * length / rowScales[group]);
    };
    parallelFor(components.size(), project, threads);
    return components;
}

} // namespace tl
