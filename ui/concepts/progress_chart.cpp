#include "ui/concepts/progress_chart.h"

#include "ui/session/session.h"
#include "ui/widgets/chart_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QChart>
#include <QLineSeries>
#include <QValueAxis>

namespace tl {

namespace {

constexpr int pauseMs = 350;
constexpr std::size_t mostPoints = 200;
/// Below this rate of acceptance, over enough decisions, the list has little left to give.
constexpr double exhaustedRate = 0.2;
constexpr std::size_t enoughDecisions = 50;

QLineSeries* lineOf(const std::vector<ReviewPoint>& curve, double ReviewPoint::*measure, const QString& name,
                    const QPen& pen)
{
    auto* series = new QLineSeries;
    series->setName(name);
    series->setPen(pen);
    const std::size_t stride = curve.size() / mostPoints + 1;
    QList<QPointF> points;
    for (std::size_t at = (curve.size() + stride - 1) % stride; at < curve.size(); at += stride)
        points.append({static_cast<double>(at + 1), 100 * (curve[at].*measure)});
    series->replace(points);
    QObject::connect(series, &QLineSeries::hovered, series, [name](const QPointF& point, bool hovered) {
        ChartPanel::showTip(
            hovered, Tr::tr("%1: %2% after %3 decisions").arg(name).arg(qRound(point.y())).arg(qRound(point.x())));
    });
    return series;
}

QString verdictOn(const std::vector<ReviewPoint>& curve)
{
    if (curve.empty())
        return Tr::tr("Stop reviewing when few terms are still accepted and the covered share levels off.");
    const QString figures = Tr::tr("Reviewed terms cover %1% of all occurrences. Lately %2% were accepted.")
                                .arg(qRound(100 * curve.back().coverage))
                                .arg(qRound(100 * curve.back().acceptance));
    const bool exhausted = curve.size() >= enoughDecisions && curve.back().acceptance < exhaustedRate;
    return exhausted ? figures + ' ' + Tr::tr("This is a good place to stop.") : figures;
}

} // namespace

ProgressChart::ProgressChart(Session& session)
    : m_verdict(mutedLabel()), m_chart(new ChartPanel("reviewChart", Tr::tr("Review progress"))),
      m_measuring(session.jobs(), this)
{
    m_verdict->setObjectName("reviewVerdict");
    m_verdict->setWordWrap(true);
    columnOf({m_chart, m_verdict}, this)->setStretch(0, 1);
    showCurve({});

    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, [this, &session] {
        m_measuring.start(
            {}, [knowledge = session.snapshot()](const Progress&) { return reviewCurve(*knowledge); },
            [this](const std::vector<ReviewPoint>& curve) { showCurve(curve); });
    });
}

void ProgressChart::refresh()
{
    m_pause.start();
}

void ProgressChart::showCurve(const std::vector<ReviewPoint>& curve)
{
    constexpr int roundCount = 20;
    m_verdict->setText(verdictOn(curve));
    m_chart->draw([curve](QChart& chart) {
        const int end = (static_cast<int>(curve.size()) / roundCount + 1) * roundCount;
        QValueAxis* x = ChartPanel::valueAxis(Tr::tr("Decisions"), 0, end, "%.0f");
        QValueAxis* y = ChartPanel::valueAxis(Tr::tr("Per cent"), 0, 100, "%.0f");
        x->setTickCount(3);
        y->setTickCount(3);
        ChartPanel::plot(
            chart, lineOf(curve, &ReviewPoint::coverage, Tr::tr("Covered"), QPen(theme::colour(theme::Hue::Blue), 2)),
            x, y);
        ChartPanel::plot(chart,
                         lineOf(curve, &ReviewPoint::acceptance, Tr::tr("Accepted"),
                                QPen(theme::colour(theme::Hue::Orange), 2, Qt::DotLine)),
                         x, y);
    });
}

} // namespace tl
