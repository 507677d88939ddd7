#include "ui/faults/charts/matrix_view.h"

#include "ui/widgets/controls.h"

#include <QApplication>
#include <QToolTip>
#include <QWheelEvent>

namespace tl {

namespace {

constexpr double zoomPerStep = 1.5;
/// Zooming in ends at cells of this many lines of text a side.
constexpr double largestCell = 1.4;
/// The share of the view that an arrow key moves.
constexpr double keyStep = 0.15;

} // namespace

MatrixView::MatrixView(Jobs& jobs) : MatrixCanvas(jobs)
{
    setObjectName("matrixView");
    setAccessibleName(Tr::tr("Tests and the lines that they run"));
    setFocusPolicy(Qt::StrongFocus);
}

void MatrixView::zoom(double steps)
{
    const QRectF cells = cellsInView();
    if (cells.isEmpty())
        return;
    const QPointF boundary(0, matrix().bands.front().endRow());
    zoomAbout(cells.contains(boundary) ? boundary : cells.center(), steps);
}

void MatrixView::fit()
{
    showCells(QRectF({}, matrix().size()));
}

void MatrixView::zoomAbout(const QPointF& cell, double steps)
{
    const QRectF before = cellsInView();
    // One factor serves both axes, so that zooming out retraces zooming in after one of them has met its limit.
    const QSizeF whole = matrix().size();
    const double factor = std::max(whole.width() / before.width(), whole.height() / before.height());
    const QSizeF fewest = (QSizeF(frame().plot.size()) / (largestCell * fontMetrics().height())).expandedTo({1, 1});
    const QSizeF size = (whole / (factor * std::pow(zoomPerStep, steps))).expandedTo(fewest).boundedTo(whole);
    const QPointF offset = cell - before.topLeft();
    showCells({cell - QPointF(offset.x() * size.width() / before.width(), offset.y() * size.height() / before.height()),
               size});
}

QPointF MatrixView::toCells(const QPointF& pixel) const
{
    return frame().cellsToPixels.inverted().map(pixel);
}

std::optional<MatrixView::Cell> MatrixView::cellAt(const QPointF& pixel) const
{
    const QPointF place = toCells(pixel);
    const QPoint cell(qFloor(place.x()), qFloor(place.y()));
    if (!cellsInView().contains(place) || !QRect({}, matrix().size()).contains(cell))
        return {};
    return Cell{matrix().bandAt(cell.y()).testAt(cell.y()), matrix().lineOfColumn[cell.x()]};
}

QString MatrixView::tipFor(const Cell& cell) const
{
    const Localization& localization = *matrix().localization;
    const TestRecord& test = localization.run().tests[cell.test];
    const std::uint32_t count = hitCount(test, cell.line);
    return QStringList{Tr::tr("%1: %2").arg(testKindName(kindOfTest(localization, cell.test)), test.name),
                       lineName(localization.run(), cell.line),
                       count > 0 ? Tr::tr("Times run: %L1").arg(count) : Tr::tr("Not run by this test")}
        .join('\n');
}

bool MatrixView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || cellsInView().isEmpty())
        return MatrixCanvas::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Cell> cell = cellAt(help->pos());
    QToolTip::showText(help->globalPos(), cell ? plainToolTip(tipFor(*cell)) : QString(), this);
    return true;
}

void MatrixView::wheelEvent(QWheelEvent* event)
{
    if (!cellsInView().isEmpty())
        zoomAbout(toCells(event->position()), event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
}

void MatrixView::mousePressEvent(QMouseEvent* event)
{
    if (cellsInView().isEmpty())
        return;
    m_pressedPixel = event->position();
    m_pressedCell = toCells(m_pressedPixel);
}

void MatrixView::mouseMoveEvent(QMouseEvent* event)
{
    m_isDragging |= (event->position() - m_pressedPixel).manhattanLength() >= QApplication::startDragDistance();
    if (!m_isDragging || cellsInView().isEmpty())
        return;
    setCursor(Qt::ClosedHandCursor);
    showCells(cellsInView().translated(m_pressedCell - toCells(event->position())));
}

void MatrixView::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (std::exchange(m_isDragging, false) || event->button() != Qt::LeftButton || cellsInView().isEmpty())
        return;
    if (const std::optional<Cell> cell = cellAt(event->position())) {
        setCurrentTest(cell->test);
        setCurrentLine(cell->line);
        emit cellActivated(cell->test, cell->line);
    }
}

void MatrixView::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> moves{{Qt::Key_Left, {-keyStep, 0}}, {Qt::Key_Right, {keyStep, 0}},
                                           {Qt::Key_Up, {0, -keyStep}},   {Qt::Key_Down, {0, keyStep}},
                                           {Qt::Key_PageUp, {0, -1}},     {Qt::Key_PageDown, {0, 1}}};
    const auto move = moves.constFind(event->key());
    if (move == moves.constEnd()) {
        MatrixCanvas::keyPressEvent(event);
        return;
    }
    const QRectF cells = cellsInView();
    showCells(cells.translated(move->x() * cells.width(), move->y() * cells.height()));
}

} // namespace tl
