#include "ui/faults/charts/matrix_frame.h"

#include "core/base/tr.h"
#include "ui/widgets/theme.h"

#include <QFontMetrics>

namespace tl {

namespace {

constexpr int gap = 6;
constexpr int tickLength = 4;
constexpr int testLabelCharacters = 17;
constexpr int lineLabelCharacters = 24;
/// In pixels.
constexpr double leastCellWithGrid = 7;

void paintTitles(QPainter& painter, const MatrixFrame& frame, LineOrder order)
{
    const int height = painter.fontMetrics().height();
    painter.drawText(QRect(frame.plot.left(), frame.bounds.bottom() - gap - height, frame.plot.width(), height),
                     Qt::AlignCenter,
                     order == LineOrder::BySuspicion ? Tr::tr("Lines, the most suspicious first")
                                                     : Tr::tr("Lines, by file and number"));
    painter.save();
    painter.translate(frame.bounds.left() + gap, frame.plot.bottom());
    painter.rotate(-90);
    painter.drawText(QRect(0, 0, frame.plot.height(), height), Qt::AlignCenter, Tr::tr("Tests"));
    painter.restore();
}

/// The pixels of some rows, as far as they are in view.
QRectF rowsInView(const MatrixFrame& frame, int firstRow, int rows)
{
    const QRectF cells(frame.window.left(), firstRow, frame.window.width(), rows);
    return frame.cellsToPixels.mapRect(cells).intersected(frame.plot);
}

void paintTestLabels(QPainter& painter, const MatrixFrame& frame, const MatrixLayout& layout)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int left = frame.bounds.left() + 2 * gap + metrics.height();
    const int width = frame.plot.left() - 2 * gap - left;
    double freeFrom = frame.bounds.top();
    const auto label = [&](const QRectF& rows, const QString& text) {
        const double top = std::max(freeFrom, rows.center().y() - metrics.height() / 2.0);
        painter.drawText(QRectF(left, top, width, metrics.height()), Qt::AlignRight | Qt::TextSingleLine,
                         metrics.elidedText(text, Qt::ElideLeft, width));
        freeFrom = top + metrics.height();
    };

    const bool namesFit = frame.cellsToPixels.m22() >= metrics.height();
    for (const MatrixLayout::Band& band : layout.bands) {
        const QRectF rows = rowsInView(frame, band.firstRow, band.endRow() - band.firstRow);
        if (rows.isEmpty())
            continue;
        painter.fillRect(QRectF(frame.plot.left() - gap - 1, rows.top(), tickLength, rows.height()),
                         testKindColour(band.kind));
        if (!namesFit) {
            label(rows, testKindName(band.kind));
            continue;
        }
        for (int row = band.firstRow; row < band.endRow() && row < frame.window.bottom(); row += band.rowsPerTest) {
            if (const QRectF own = rowsInView(frame, row, band.rowsPerTest); 2 * own.height() >= metrics.height())
                label(own, layout.localization->run().tests[band.testAt(row)].name);
        }
    }
}

void paintLineLabels(QPainter& painter, const MatrixFrame& frame, const MatrixLayout& layout)
{
    // Labels belong to columns, not to places, so that they move with the picture.
    const QFontMetrics metrics = painter.fontMetrics();
    const int width = lineLabelCharacters * metrics.averageCharWidth();
    const int step = qCeil((width + 2 * gap) / frame.cellsToPixels.m11());
    for (int column = qFloor(frame.window.left() / step) * step; column < layout.size().width(); column += step) {
        const int x = qRound(frame.cellsToPixels.map(QPointF(column + 0.5, 0)).x());
        if (x < frame.plot.left())
            continue;
        const QString name = shortLineName(layout.localization->run(), layout.lineOfColumn[column]);
        const QString text = metrics.elidedText(name, Qt::ElideMiddle, width);
        if (x + metrics.horizontalAdvance(text) > frame.bounds.right())
            break;
        const int top = frame.plot.bottom() + 1;
        painter.drawLine(x, top, x, top + tickLength);
        painter.drawText(x - 1, top + tickLength + metrics.ascent() + 1, text);
    }
}

} // namespace

MatrixFrame::MatrixFrame(const QWidget& widget, const QRectF& window) : bounds(widget.rect()), window(window)
{
    const QFontMetrics metrics = widget.fontMetrics();
    const int left = 4 * gap + metrics.height() + testLabelCharacters * metrics.averageCharWidth();
    plot = bounds.marginsRemoved({left, gap, 2 * gap, 2 * metrics.height() + 3 * gap});
    plot.setSize(plot.size().expandedTo({1, 1}));
    cellsToPixels.translate(plot.left(), plot.top())
        .scale(plot.width() / window.width(), plot.height() / window.height())
        .translate(-window.left(), -window.top());
}

void paintMatrixAxes(QPainter& painter, const MatrixFrame& frame, const MatrixLayout& layout, const QPalette& palette)
{
    painter.setPen(theme::line());
    painter.drawRect(frame.plot.adjusted(-1, -1, 0, 0));
    painter.setPen(palette.text().color());
    paintTitles(painter, frame, layout.order);
    painter.setPen(theme::mutedText());
    paintTestLabels(painter, frame, layout);
    paintLineLabels(painter, frame, layout);
}

void paintMatrixGrid(QPainter& painter, const MatrixFrame& frame, const MatrixLayout& layout, const QPalette& palette)
{
    const QRectF& window = frame.window;
    painter.setPen(palette.base().color());
    const auto draw = [&](const QLineF& cells) { painter.drawLine(frame.cellsToPixels.map(cells).toLine()); };
    if (frame.cellsToPixels.m11() >= leastCellWithGrid) {
        for (int column = qCeil(window.left()); column < window.right(); ++column)
            draw(QLineF(column, window.top(), column, window.bottom()));
    }
    const bool rowsAreLarge = frame.cellsToPixels.m22() >= leastCellWithGrid;
    for (const MatrixLayout::Band& band : layout.bands) {
        const int step = rowsAreLarge ? band.rowsPerTest : band.endRow() - band.firstRow;
        for (int row = band.firstRow; row < band.endRow() && row < window.bottom(); row += step) {
            if (row > window.top())
                draw(QLineF(window.left(), row, window.right(), row));
        }
    }
}

} // namespace tl
