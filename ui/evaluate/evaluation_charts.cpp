#include "ui/evaluate/evaluation_charts.h"

#include "core/base/tr.h"
#include "ui/widgets/chart_panel.h"
#include "ui/widgets/theme.h"

#include <QChart>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

namespace tl {

namespace {

/// Qt Charts makes an item of each point.
constexpr std::size_t mostPoints = 400;

QColor colourOf(qsizetype ranker)
{
    return theme::colour(ranker == 0 ? theme::Hue::Blue : theme::Hue::Orange);
}

void fillCurve(QChart& chart, const Evaluation& evaluation)
{
    QValueAxis* x = ChartPanel::roundAxis(Tr::tr("Most frequent concepts in the graph (%)"), 0, 104);
    QValueAxis* y = ChartPanel::roundAxis(u"MAP"_s, 0, 1);
    const QStringList rankers = rankerNames();
    for (qsizetype at = 0; at < rankers.size(); ++at) {
        auto* line = new QLineSeries;
        line->setName(rankers[at]);
        line->setPen(QPen(colourOf(at), 2, at == 0 ? Qt::SolidLine : Qt::DashLine));
        for (const ConceptShareTrial& point : evaluation.conceptCurve) {
            if (point.ranker == rankers[at])
                line->append(100 * point.share, point.trial.map());
        }
        QObject::connect(line, &QLineSeries::hovered, line, [line](const QPointF& point, bool isOver) {
            ChartPanel::showTip(isOver, Tr::tr("%1: MAP %2 with %3% of the concepts")
                                            .arg(line->name(), QLocale().toString(point.y(), 'f', 3))
                                            .arg(qRound(point.x())));
        });
        ChartPanel::plot(chart, line, x, y);
    }
}

void fillTimes(QChart& chart, const Evaluation& evaluation)
{
    QList<QScatterSeries*> clouds;
    QPointF corner;
    for (qsizetype at = 0; at < rankerNames().size(); ++at) {
        const std::vector<QueryOutcome>& outcomes = evaluation.rankers[at].trial.outcomes;
        QList<QPointF> points;
        for (std::size_t query = 0; query < outcomes.size(); query += outcomes.size() / mostPoints + 1) {
            // The rankers stand side by side, or one would hide the other.
            points.append({outcomes[query].concepts + (at == 0 ? -0.12 : 0.12), outcomes[query].milliseconds});
            corner = {std::max(corner.x(), points.back().x()), std::max(corner.y(), points.back().y())};
        }
        auto* cloud = clouds.emplace_back(new QScatterSeries);
        cloud->setName(evaluation.rankers[at].ranker);
        cloud->setMarkerShape(at == 0 ? QScatterSeries::MarkerShapeCircle : QScatterSeries::MarkerShapeRectangle);
        cloud->setMarkerSize(5);
        cloud->setPen(QPen(colourOf(at), 0));
        cloud->setBrush(colourOf(at));
        cloud->replace(points);
        QObject::connect(cloud, &QScatterSeries::hovered, cloud, [cloud](const QPointF& point, bool isOver) {
            ChartPanel::showTip(isOver, Tr::tr("%1: %2 ms with %3 concepts")
                                            .arg(cloud->name(), QLocale().toString(point.y(), 'f', 3))
                                            .arg(qRound(point.x())));
        });
    }
    QValueAxis* x = ChartPanel::roundAxis(Tr::tr("Concepts in the query"), -0.5, corner.x() + 0.5, 1);
    QValueAxis* y = ChartPanel::roundAxis(Tr::tr("Milliseconds"), 0, corner.y() * 1.05);
    for (QScatterSeries* cloud : std::as_const(clouds))
        ChartPanel::plot(chart, cloud, x, y);
}

} // namespace

QWidget* conceptShareChart(const EvaluationPtr& evaluation)
{
    auto* panel = new ChartPanel("conceptShareChart", Tr::tr("With only the most frequent concepts"));
    panel->draw([evaluation](QChart& chart) { fillCurve(chart, *evaluation); });
    return panel;
}

QWidget* timeChart(const EvaluationPtr& evaluation)
{
    auto* panel = new ChartPanel("timeChart", Tr::tr("Query times"));
    panel->draw([evaluation](QChart& chart) { fillTimes(chart, *evaluation); });
    return panel;
}

} // namespace tl
