#include "ui/widgets/chart_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/theme.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QMenu>
#include <QToolTip>
#include <QValueAxis>

namespace tl {

ChartPanel::ChartPanel(const QString& objectName, const QString& title) : m_view(new QChartView)
{
    setObjectName(objectName);
    m_view->setAccessibleName(title);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::StyledPanel);
    m_view->setFocusPolicy(Qt::NoFocus);
    chart().layout()->setContentsMargins(0, 0, 0, 0);
    chart().setMargins({6, 4, 30, 2});
    chart().setBackgroundRoundness(0);
    chart().setLocalizeNumbers(true);
    chart().legend()->setAlignment(Qt::AlignTop);
    chart().legend()->layout()->setContentsMargins(0, 0, 0, 0);

    QMenu* menu =
        pictureMenu(this, {title, [this] { return m_view->viewport()->size(); },
                           [this](QPainter& painter) { m_view->render(&painter, m_view->viewport()->rect()); }});
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 0, 0);
    layout->addWidget(menuButton("export", Tr::tr("Export chart"), menu), 0, 0, Qt::AlignTop | Qt::AlignRight);
    redraw();
}

void ChartPanel::draw(std::function<void(QChart&)> fill)
{
    m_fill = std::move(fill);
    redraw();
}

QChart& ChartPanel::chart() const
{
    return *m_view->chart();
}

QValueAxis* ChartPanel::valueAxis(const QString& title, double least, double most, const QString& labelFormat)
{
    auto* axis = new QValueAxis;
    axis->setTitleText(title);
    axis->setRange(least, most > least ? most : least + 1);
    axis->setLabelFormat(labelFormat);
    return axis;
}

QValueAxis* ChartPanel::roundAxis(const QString& title, double least, double most, double leastStep)
{
    constexpr int mostSteps = 6;
    QValueAxis* axis = valueAxis(title, least, most);
    const double wanted = std::max(leastStep, (axis->max() - axis->min()) / mostSteps);
    const int exponent = qFloor(std::log10(wanted));
    const double leading = wanted / std::pow(10, exponent);
    const int multiple = leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10;
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(multiple * std::pow(10, exponent));
    axis->setLabelFormat(u"%."_s + QString::number(std::max(0, -exponent - multiple / 10)) + 'f');
    return axis;
}

void ChartPanel::plot(QChart& chart, QAbstractSeries* series, QAbstractAxis* x, QAbstractAxis* y)
{
    chart.addSeries(series);
    if (!chart.axes().contains(x))
        chart.addAxis(x, Qt::AlignBottom);
    if (!chart.axes().contains(y))
        chart.addAxis(y, Qt::AlignLeft);
    series->attachAxis(x);
    series->attachAxis(y);
}

void ChartPanel::showTip(bool hovered, const QString& text)
{
    QToolTip::showText(QCursor::pos(), hovered ? plainToolTip(text) : QString());
}

void ChartPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
    QWidget::changeEvent(event);
}

void ChartPanel::redraw()
{
    chart().removeAllSeries();
    for (QAbstractAxis* axis : chart().axes()) {
        chart().removeAxis(axis);
        delete axis;
    }
    if (m_fill)
        m_fill(chart());

    chart().setBackgroundBrush(palette().base());
    chart().setTitleBrush(palette().text());
    chart().setTitleFont(font());
    chart().legend()->setLabelColor(palette().text().color());
    chart().legend()->setFont(font());
    // Qt leaves a bar's marker blank if it is asked to take the shape of its series.
    for (QLegendMarker* marker : chart().legend()->markers()) {
        if (marker->type() == QLegendMarker::LegendMarkerTypeXY)
            marker->setShape(QLegend::MarkerShapeFromSeries);
    }
    for (QAbstractAxis* axis : chart().axes()) {
        axis->setTitleFont(font());
        axis->setLabelsFont(font());
        axis->setTitleBrush(palette().text());
        axis->setLabelsColor(theme::mutedText());
        axis->setLinePenColor(theme::line());
        axis->setGridLineColor(theme::mix(theme::line(), palette().base().color(), 0.4));
    }
}

} // namespace tl
