#pragma once

#include "ui/faults/charts/matrix_layout.h"

#include <QTransform>

class QPainter;

namespace tl {

/// Where the matrix stands in a widget, with room for its axes.
struct MatrixFrame {
    /// `window` is not empty.
    MatrixFrame(const QWidget& widget, const QRectF& window);

    /// The whole widget, and the part of it that shows cells.
    QRect bounds;
    QRect plot;
    /// The cells that it shows: x counts columns, and y rows.
    QRectF window;
    QTransform cellsToPixels;
};

/// Paints the titles, the kinds of test or, where there is room, their names, and the names of some lines.
void paintMatrixAxes(QPainter& painter, const MatrixFrame& frame, const MatrixLayout& layout, const QPalette& palette);

/// Paints lines between the bands, and between the cells where they are large.
void paintMatrixGrid(QPainter& painter, const MatrixFrame& frame, const MatrixLayout& layout, const QPalette& palette);

} // namespace tl
