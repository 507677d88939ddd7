#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace tl {

/// A cell of a sparse matrix that is not zero.
struct SparseCell {
    std::uint32_t column = 0;
    float value = 0;
};

/// A sparse matrix that is read a row at a time from wherever it lives, so that a large one is never copied.
struct SparseMatrix {
    std::size_t rows = 0;
    std::size_t columns = 0;
    /// Replaces `cells` with those of a row. Several threads call it at once.
    std::function<void(std::size_t row, std::vector<SparseCell>& cells)> readRow;
};

/// A matrix of samples (rows) and features (columns), kept column by column.
class DenseMatrix {
public:
    DenseMatrix() = default;
    /// All zeros.
    DenseMatrix(std::size_t rows, std::size_t columns) : m_rows(rows), m_columns(columns), m_values(rows * columns) {}

    std::size_t rows() const { return m_rows; }
    std::size_t columns() const { return m_columns; }

    float at(std::size_t row, std::size_t column) const { return m_values[column * m_rows + row]; }
    float& at(std::size_t row, std::size_t column) { return m_values[column * m_rows + row]; }
    std::span<const float> column(std::size_t index) const { return {m_values.data() + index * m_rows, m_rows}; }

private:
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    std::vector<float> m_values;
};

} // namespace tl
