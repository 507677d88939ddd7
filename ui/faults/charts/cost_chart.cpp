#include "ui/faults/charts/cost_chart.h"

#include "core/base/tr.h"
#include "core/localize/caveats.h"
#include "ui/widgets/theme.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QChart>
#include <QLegendMarker>
#include <QLineSeries>
#include <QValueAxis>

namespace tl {

namespace {

constexpr double percent = 100;

/// A bar of each group. It reaches the least cost, and a whisker goes on to the most.
struct Handling {
    const char* name;
    theme::Hue hue;
    bool isAllAtOnce;
    CostRange (*costOf)(const CostRow& row);
};

constexpr std::array handlings{
    Handling{QT_TRANSLATE_NOOP("Tr", "Flip all"), theme::Hue::Purple, true,
             [](const CostRow& row) {
                 return CostRange{row.allAtOnce.flip, row.allAtOnce.flip};
             }},
    Handling{QT_TRANSLATE_NOOP("Tr", "Flip each"), theme::Hue::Purple, false,
             [](const CostRow& row) { return row.flipEach; }},
    Handling{QT_TRANSLATE_NOOP("Tr", "Trim all"), theme::Hue::Green, true,
             [](const CostRow& row) {
                 return CostRange{row.allAtOnce.trim, row.allAtOnce.trim};
             }},
    Handling{QT_TRANSLATE_NOOP("Tr", "Trim each"), theme::Hue::Green, false,
             [](const CostRow& row) { return row.trimEach; }},
};

QString costText(double cost)
{
    return percentText(cost, 2);
}

QString tipFor(const CostRow& row)
{
    QStringList lines{row.title(), Tr::tr("Original: %1").arg(costText(row.allAtOnce.none))};
    for (const Handling& handling : handlings) {
        const auto [least, most] = handling.costOf(row);
        const QString name = Tr::tr(handling.name);
        lines << (least < most ? Tr::tr("%1: %2 to %3").arg(name, costText(least), costText(most))
                               : Tr::tr("%1: %2").arg(name, costText(least)));
    }
    return lines.join('\n');
}

QBarSeries* barsOf(const std::vector<CostRow>& rows)
{
    auto* series = new QBarSeries;
    series->setBarWidth(rows.size() > 1 ? 0.75 : 0.4);
    for (const Handling& handling : handlings) {
        auto* bars = new QBarSet(Tr::tr(handling.name));
        bars->setPen(QPen(theme::colour(handling.hue), 1));
        bars->setBrush(handling.isAllAtOnce ? theme::colour(handling.hue) : theme::tint(handling.hue));
        for (const CostRow& row : rows)
            bars->append(percent * handling.costOf(row).least);
        series->append(bars);
    }
    QObject::connect(series, &QBarSeries::hovered, series,
                     [rows](bool isOver, int group) { ChartPanel::showTip(isOver, tipFor(rows.at(group))); });
    return series;
}

QValueAxis* costAxis(const std::vector<CostRow>& rows)
{
    double highest = rows.front().allAtOnce.none;
    for (const CostRow& row : rows) {
        for (const Handling& handling : handlings)
            highest = std::max(highest, handling.costOf(row).most);
    }
    constexpr double headroom = 1.08;
    return ChartPanel::roundAxis(Tr::tr("Cost (% of lines)"), 0, headroom * percent * highest);
}

QBarCategoryAxis* detectorAxis(const std::vector<CostRow>& rows)
{
    auto* axis = new QBarCategoryAxis;
    axis->setTitleText(Tr::tr("Detector"));
    axis->setGridLineVisible(false);
    axis->setTruncateLabels(false);
    for (const CostRow& row : rows)
        axis->append(row.title().replace(u", "_s, u"<br>"_s));
    return axis;
}

void fill(QChart& chart, const std::vector<CostRow>& rows)
{
    QBarCategoryAxis* x = detectorAxis(rows);
    QValueAxis* y = costAxis(rows);
    QBarSeries* bars = barsOf(rows);
    ChartPanel::plot(chart, bars, x, y);

    // A line without a name stays out of the legend.
    const auto addLine = [&](const QList<QPointF>& ends, const QPen& pen, const QString& name = {}) {
        auto* line = new QLineSeries;
        line->setName(name);
        line->setPen(pen);
        line->replace(ends);
        ChartPanel::plot(chart, line, x, y);
        chart.legend()->markers(line).constFirst()->setVisible(!name.isEmpty());
    };
    const auto groups = static_cast<double>(rows.size());
    const double barWidth = bars->barWidth() / handlings.size();
    for (int group = 0; group < groups; ++group) {
        double middle = group - (bars->barWidth() - barWidth) / 2;
        for (const Handling& handling : handlings) {
            if (const auto [least, most] = handling.costOf(rows[group]); least < most) {
                const double top = percent * most;
                addLine({{middle, percent * least},
                         {middle, top},
                         {middle - barWidth / 4, top},
                         {middle + barWidth / 4, top}},
                        QPen(theme::colour(handling.hue), 1.5));
            }
            middle += barWidth;
        }
    }
    const double original = percent * rows.front().allAtOnce.none;
    addLine({{-0.5, original}, {groups - 0.5, original}}, QPen(theme::mutedText(), 1.5, Qt::DashLine),
            Tr::tr("Original"));
}

} // namespace

CostChart::CostChart() : ChartPanel(u"costChart"_s, Tr::tr("Cost of localization")) {}

void CostChart::setRows(const std::vector<CostRow>& rows)
{
    draw([rows](QChart& chart) {
        if (!rows.empty())
            fill(chart, rows);
    });
}

} // namespace tl
