#include "ui/faults/charts/matrix_canvas.h"

#include "core/base/tr.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace tl {

namespace {

constexpr QSize overviewPixels(1024, 512);

KindColours kindColours()
{
    KindColours colours;
    std::transform(testKinds.begin(), testKinds.end(), colours.begin(), testKindColour);
    return colours;
}

} // namespace

MatrixCanvas::MatrixCanvas(Jobs& jobs) : m_task(jobs, this)
{
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
}

void MatrixCanvas::setMatrix(MatrixLayout layout)
{
    const bool isSameSpectrum =
        m_layout->localization && m_layout->localization->spectrum == layout.localization->spectrum;
    if (!isSameSpectrum || m_window.size() == m_layout->size())
        m_window = QRectF({}, layout.size());
    if (!isSameSpectrum)
        m_overview = m_detail = {};
    m_layout = std::make_shared<const MatrixLayout>(std::move(layout));
    renderAfresh();
}

void MatrixCanvas::setCurrentTest(int test)
{
    m_currentTest = test;
    update();
}

void MatrixCanvas::setCurrentLine(int line)
{
    m_currentLine = line;
    update();
}

void MatrixCanvas::showCells(QRectF cells)
{
    const QSizeF whole = m_layout->size();
    cells.setSize(cells.size().boundedTo(whole));
    cells.moveTo(std::clamp(cells.left(), 0.0, whole.width() - cells.width()),
                 std::clamp(cells.top(), 0.0, whole.height() - cells.height()));
    m_window = cells;
    update();
    m_isBehind = true;
    // A render that is under way is left to finish, or a steady drag would never see one.
    if (!m_task.isRunning())
        renderWindow();
}

void MatrixCanvas::renderAfresh()
{
    m_task.start(
        {},
        [layout = m_layout, colours = kindColours()](const Progress& progress) {
            return renderMatrix(*layout, QRect({}, layout->size()), overviewPixels, colours, progress);
        },
        [this](MatrixTile overview) {
            m_overview = std::move(overview);
            renderWindow();
        });
    showCells(m_window);
}

void MatrixCanvas::renderWindow()
{
    m_isBehind = false;
    if (m_window.isEmpty())
        return;
    m_task.start(
        {},
        [layout = m_layout, cells = m_window.toAlignedRect() & QRect({}, m_layout->size()),
         pixels = frame().plot.size() * devicePixelRatioF(), colours = kindColours()](const Progress& progress) {
            return renderMatrix(*layout, cells, pixels, colours, progress);
        },
        [this](MatrixTile detail) {
            m_detail = std::move(detail);
            update();
            if (m_isBehind)
                renderWindow();
        });
}

void MatrixCanvas::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(font());
    if (m_window.isEmpty()) {
        painter.setPen(theme::mutedText());
        painter.drawText(rect(), Qt::AlignCenter, Tr::tr("No test runs a line."));
        return;
    }
    const MatrixFrame shown = frame();
    paintTiles(painter, shown);
    paintMatrixGrid(painter, shown, *m_layout, palette());
    paintMatrixAxes(painter, shown, *m_layout, palette());
    paintCurrent(painter, shown);
}

// Each tile is cut to the window by hand, since Qt writes no clip into an SVG.
void MatrixCanvas::paintTiles(QPainter& painter, const MatrixFrame& frame) const
{
    for (const MatrixTile* tile : {&m_overview, &m_detail}) {
        const QRectF cells = m_window.intersected(tile->cells);
        if (cells.isEmpty())
            continue;
        const QTransform cellsToImage = QTransform::fromScale(1.0 * tile->image.width() / tile->cells.width(),
                                                              1.0 * tile->image.height() / tile->cells.height())
                                            .translate(-tile->cells.left(), -tile->cells.top());
        const QRect target = frame.cellsToPixels.mapRect(cells).toRect();
        painter.fillRect(target, palette().base());
        painter.drawImage(target, tile->image, cellsToImage.mapRect(cells));
    }
}

void MatrixCanvas::paintCurrent(QPainter& painter, const MatrixFrame& frame) const
{
    painter.setPen(palette().text().color());
    const auto outline = [&](const QRectF& cells) {
        if (const QRectF inView = cells.intersected(m_window); !inView.isEmpty())
            painter.drawRect(frame.cellsToPixels.mapRect(inView).toAlignedRect().adjusted(-1, -1, 0, 0));
    };
    if (m_currentLine >= 0 && m_currentLine < std::ssize(m_layout->columnOfLine))
        outline(QRectF(m_layout->columnOfLine[m_currentLine], m_window.top(), 1, m_window.height()));
    for (const MatrixLayout::Band& band : m_layout->bands) {
        if (const auto found = std::find(band.tests.begin(), band.tests.end(), m_currentTest);
            found != band.tests.end()) {
            const int row = band.firstRow + static_cast<int>(found - band.tests.begin()) * band.rowsPerTest;
            outline(QRectF(m_window.left(), row, m_window.width(), band.rowsPerTest));
        }
    }
}

void MatrixCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paint(painter);
    drawFrame(&painter);
}

void MatrixCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    showCells(m_window);
}

void MatrixCanvas::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && !m_window.isEmpty())
        renderAfresh();
    QFrame::changeEvent(event);
}

} // namespace tl
