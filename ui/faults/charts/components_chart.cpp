#include "ui/faults/charts/components_chart.h"

#include "core/localize/test_map.h"
#include "ui/widgets/chart_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QChart>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

namespace tl {

namespace {

/// Tests of a kind that fall in one cell of this grid share a mark. They would hide each other anyway, and Qt Charts
/// is slow with thousands of marks.
constexpr QSize grid(110, 50);
constexpr std::size_t namesInTip = 4;

/// The tests of each mark.
using Spots = std::vector<std::vector<int>>;

QPointF placeOf(const TestMap& map, int test)
{
    return {map.axes[0].positions[test], map.axes[1].positions[test]};
}

Spots spotsOf(TestKind kind, const Localization& localization, const TestMap& map)
{
    const auto cellOf = [](const TestMap::Axis& axis, int test, int cells) {
        return axis.most > axis.least ? qRound((axis.positions[test] - axis.least) / (axis.most - axis.least) * cells)
                                      : 0;
    };
    Spots spots;
    QHash<QPoint, std::size_t> spotOfCell;
    for (const int test : map.tests) {
        if (kindOfTest(localization, test) != kind)
            continue;
        const QPoint cell(cellOf(map.axes[0], test, grid.width()), cellOf(map.axes[1], test, grid.height()));
        if (!spotOfCell.contains(cell)) {
            spotOfCell.insert(cell, spots.size());
            spots.emplace_back();
        }
        spots[spotOfCell.value(cell)].push_back(test);
    }
    return spots;
}

QString tipFor(TestKind kind, const Run& run, const std::vector<int>& tests)
{
    QStringList lines{testKindName(kind)};
    for (const int test : std::span(tests).first(std::min(namesInTip, tests.size())))
        lines << run.tests[test].name;
    if (tests.size() > namesInTip)
        lines << Tr::tr("and %L1 more").arg(tests.size() - namesInTip);
    return lines.join('\n');
}

void styleMarks(QScatterSeries& series, TestKind kind)
{
    struct Look {
        QScatterSeries::MarkerShape shape;
        double size;
        float opacity;
    };
    // Tests of several kinds often coincide, so no shape covers another wholly.
    constexpr std::array looks{Look{QScatterSeries::MarkerShapeTriangle, 11, 1},
                               Look{QScatterSeries::MarkerShapeRectangle, 9, 0.55F},
                               Look{QScatterSeries::MarkerShapeCircle, 8, 0.45F}};
    const Look& look = looks.at(static_cast<std::size_t>(kind));
    QColor fill = testKindColour(kind);
    series.setPen(QPen(fill, 1));
    fill.setAlphaF(look.opacity);
    series.setBrush(fill);
    series.setMarkerShape(look.shape);
    series.setMarkerSize(look.size);
}

/// The axis reaches a little past the farthest tests.
std::pair<double, double> rangeOf(const TestMap::Axis& axis)
{
    const double margin = axis.most > axis.least ? 0.06 * (axis.most - axis.least) : 1;
    return {axis.least - margin, axis.most + margin};
}

QValueAxis* axisFor(const TestMap::Axis& axis, const QString& title)
{
    const auto [least, most] = rangeOf(axis);
    return ChartPanel::roundAxis(title.arg(qRound(100 * axis.varianceShare)), least, most);
}

/// From the left axis to the point, and down to the lower axis.
QList<QPointF> pointerTo(const QPointF& point, const TestMap& map)
{
    return {{rangeOf(map.axes[0]).first, point.y()}, point, {point.x(), rangeOf(map.axes[1]).first}};
}

} // namespace

ComponentsChart::ComponentsChart(Jobs& jobs)
    : m_panel(new ChartPanel(u"componentsChart"_s, Tr::tr("Test map"))), m_task(jobs, this)
{
    columnOf({m_panel}, this);
    connect(&m_task, &Task::cancelled, this, [this] {
        m_mapped.reset();
        showMessage(Tr::tr("The map was cancelled."));
    });
}

void ComponentsChart::setCurrentTest(int test)
{
    m_currentTest = test;
    if (!m_pointer)
        return;
    m_pointer->clear();
    if (m_map && std::binary_search(m_map->tests.begin(), m_map->tests.end(), test))
        m_pointer->replace(pointerTo(placeOf(*m_map, test), *m_map));
}

void ComponentsChart::refresh()
{
    const std::shared_ptr<const Spectrum> spectrum = localization()->spectrum;
    if (m_mapped.lock() == spectrum) {
        drawMap();
        return;
    }
    m_mapped = spectrum;
    m_map.reset();
    showMessage(Tr::tr("Mapping the tests…"));
    m_task.start(
        Tr::tr("Mapping the tests"), [spectrum](const Progress& progress) { return mapTests(*spectrum, progress); },
        [this](TestMap map) {
            m_map = std::make_shared<const TestMap>(std::move(map));
            drawMap();
        });
}

void ComponentsChart::showMessage(const QString& text)
{
    m_panel->draw([text](QChart& chart) { chart.setTitle(text); });
}

void ComponentsChart::drawMap()
{
    // While the chart is hidden, another run may have come since the map was asked for.
    if (!m_map || m_mapped.lock() != localization()->spectrum)
        return;
    m_panel->draw([this, shown = localization(), map = m_map](QChart& chart) {
        chart.setTitle({});
        QValueAxis* x = axisFor(map->axes[0], Tr::tr("Principal component 1 (%1% of the variance)"));
        QValueAxis* y = axisFor(map->axes[1], Tr::tr("Component 2 (%1%)"));

        m_pointer = new QLineSeries;
        m_pointer->setPen(QPen(theme::mutedText(), 1, Qt::DashLine));
        ChartPanel::plot(chart, m_pointer, x, y);
        chart.legend()->markers(m_pointer).constFirst()->setVisible(false);

        // The last series lies on top, and takes the clicks.
        for (const TestKind kind : {TestKind::Passing, TestKind::Cc, TestKind::Failing})
            ChartPanel::plot(chart, seriesOf(kind, shown, *map), x, y);
        setCurrentTest(m_currentTest);
    });
}

QScatterSeries* ComponentsChart::seriesOf(TestKind kind, const LocalizationPtr& shown, const TestMap& map)
{
    const auto spots = std::make_shared<const Spots>(spotsOf(kind, *shown, map));
    QList<QPointF> points;
    std::size_t count = 0;
    for (const std::vector<int>& tests : *spots) {
        points << placeOf(map, tests.front());
        count += tests.size();
    }

    auto* series = new QScatterSeries;
    series->setName(u"%1 (%L2)"_s.arg(testKindName(kind)).arg(count));
    styleMarks(*series, kind);
    series->replace(points);
    connect(series, &QScatterSeries::hovered, this, [=](const QPointF& point, bool isOver) {
        if (const qsizetype spot = points.indexOf(point); spot >= 0)
            ChartPanel::showTip(isOver, tipFor(kind, shown->run(), (*spots)[spot]));
    });
    connect(series, &QScatterSeries::clicked, this, [=, this](const QPointF& point) {
        if (const qsizetype spot = points.indexOf(point); spot >= 0)
            activateNext((*spots)[spot]);
    });
    return series;
}

void ComponentsChart::activateNext(const std::vector<int>& tests)
{
    const auto current = std::find(tests.begin(), tests.end(), m_currentTest);
    setCurrentTest(tests.end() - current > 1 ? current[1] : tests.front());
    emit testActivated(m_currentTest);
}

} // namespace tl
