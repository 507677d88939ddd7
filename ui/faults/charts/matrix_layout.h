#pragma once

#include "ui/faults/charts/test_kind.h"

#include <QImage>

namespace tl {

enum class LineOrder { BySuspicion, BySource };

/// Which test each row of the matrix picture shows, and which line each column.
struct MatrixLayout {
    /// The rows of one kind of test.
    struct Band {
        TestKind kind = TestKind::Failing;
        int firstRow = 0;
        /// The likeliest CC first.
        std::vector<int> tests = {};
        /// More than 1 where the tests are so few that they could not be seen.
        int rowsPerTest = 1;

        int endRow() const { return firstRow + static_cast<int>(tests.size()) * rowsPerTest; }
        int testAt(int row) const { return tests[(row - firstRow) / rowsPerTest]; }
    };

    LocalizationPtr localization;
    LineOrder order = LineOrder::BySuspicion;
    /// From the top; none is empty.
    std::vector<Band> bands = {};
    std::vector<int> lineOfColumn = {};
    /// For each line of the run; −1 if it has no column.
    std::vector<int> columnOfLine = {};

    /// In columns and rows.
    QSize size() const;
    const Band& bandAt(int row) const;
};

MatrixLayout layOutMatrix(const LocalizationPtr& localization, LineOrder order);

/// A picture of some of the cells. It is clear where nothing ran.
struct MatrixTile {
    QRect cells;
    QImage image;
};

/// One for each TestKind.
using KindColours = std::array<QColor, testKinds.size()>;

/// Draws the cells on no more than `pixels`. A pixel that stands for many is as strong as the share of them that ran.
MatrixTile renderMatrix(const MatrixLayout& layout, const QRect& cells, QSize pixels, const KindColours& colours,
                        const Progress& progress);

} // namespace tl
