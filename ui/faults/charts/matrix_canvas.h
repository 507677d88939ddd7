#pragma once

#include "ui/faults/charts/matrix_frame.h"
#include "ui/session/task.h"

#include <QFrame>

namespace tl {

/// Shows a window onto the matrix. Tiles are rendered off the GUI thread; until one is ready the last are stretched
/// into its place, so moving the window never waits, however large the matrix.
class MatrixCanvas : public QFrame {
    Q_OBJECT

public:
    explicit MatrixCanvas(Jobs& jobs);

    /// Keeps the window if the spectrum is the same.
    void setMatrix(MatrixLayout layout);
    /// These are outlined; −1 for none.
    void setCurrentTest(int test);
    void setCurrentLine(int line);

    /// The cells in view: x counts columns, and y rows. Empty while there is nothing to show.
    const QRectF& cellsInView() const { return m_window; }
    /// As near to `cells` as stays inside the matrix.
    void showCells(QRectF cells);
    /// Needs cells in view.
    MatrixFrame frame() const { return {*this, m_window}; }

    void paint(QPainter& painter) const;

protected:
    const MatrixLayout& matrix() const { return *m_layout; }

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void renderAfresh();
    void renderWindow();
    void paintTiles(QPainter& painter, const MatrixFrame& frame) const;
    void paintCurrent(QPainter& painter, const MatrixFrame& frame) const;

    Task m_task;
    std::shared_ptr<const MatrixLayout> m_layout = std::make_shared<MatrixLayout>();
    QRectF m_window;
    /// The whole matrix, for where the window has moved past the detail.
    MatrixTile m_overview;
    MatrixTile m_detail;
    /// Whether the window or the widget has changed since the last render began.
    bool m_isBehind = false;
    int m_currentTest = -1;
    int m_currentLine = -1;
};

} // namespace tl
