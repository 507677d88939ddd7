#include "core/learn/matrix_survey.h"

#include "core/base/random.h"

#include <bit>
#include <unordered_map>

namespace tl {
namespace {

/// The sum of these over a row or a column stands for its content. With 64 bits, a clash is not a practical risk.
std::uint64_t cellHash(std::uint64_t position, float value)
{
    return Random(position << 32 | std::bit_cast<std::uint32_t>(value)).next();
}

EqualGroups groupByHash(const std::vector<std::uint64_t>& hashes)
{
    EqualGroups duplicates;
    std::unordered_map<std::uint64_t, std::uint32_t> groups;
    for (std::uint32_t index = 0; index < hashes.size(); ++index) {
        const auto [entry, isNew] = groups.try_emplace(hashes[index], groups.size());
        if (isNew) {
            duplicates.first.push_back(index);
            duplicates.sizes.push_back(0);
        }
        duplicates.groupOf.push_back(entry->second);
        ++duplicates.sizes[entry->second];
    }
    return duplicates;
}

} // namespace

MatrixSurvey surveyMatrix(const SparseMatrix& matrix, const Progress& progress)
{
    std::vector<std::uint64_t> rowHashes(matrix.rows);
    std::vector<std::uint64_t> columnHashes(matrix.columns);
    std::vector<double> means(matrix.columns);
    std::vector<double> squares(matrix.columns);
    std::vector<SparseCell> cells;
    for (std::size_t row = 0; row < matrix.rows; ++row) {
        progress.check();
        matrix.readRow(row, cells);
        for (const auto& [column, value] : cells) {
            rowHashes[row] += cellHash(column, value);
            columnHashes[column] += cellHash(row, value);
            means[column] += value;
            squares[column] += static_cast<double>(value) * value;
        }
    }

    double scatter = 0;
    for (std::size_t column = 0; column < matrix.columns; ++column) {
        const double sum = means[column];
        means[column] = sum / static_cast<double>(std::max<std::size_t>(matrix.rows, 1));
        scatter += std::max(0.0, squares[column] - sum * means[column]);
    }
    return {groupByHash(rowHashes), groupByHash(columnHashes), std::move(means), scatter};
}

} // namespace tl
