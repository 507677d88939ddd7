#pragma once

#include "ui/faults/charts/matrix_canvas.h"

#include <optional>

namespace tl {

/// The matrix under the user's hand: the wheel zooms, dragging and the arrow keys move, a click picks a cell.
class MatrixView : public MatrixCanvas {
    Q_OBJECT

public:
    explicit MatrixView(Jobs& jobs);

    /// Zooms in for positive steps: on the best suspects, where the failing tests end, or else on the middle.
    void zoom(double steps);
    void fit();

signals:
    void cellActivated(int test, int line);

private:
    struct Cell {
        int test;
        int line;
    };

    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// These need cells in view.
    void zoomAbout(const QPointF& cell, double steps);
    QPointF toCells(const QPointF& pixel) const;
    std::optional<Cell> cellAt(const QPointF& pixel) const;
    QString tipFor(const Cell& cell) const;

    QPointF m_pressedPixel;
    QPointF m_pressedCell;
    bool m_isDragging = false;
};

} // namespace tl
