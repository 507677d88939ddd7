// Times the charts of the Faults screen on 10,000 tests × 100,000 lines. With no display: QT_QPA_PLATFORM=offscreen

#include "core/base/tr.h"
#include "huge_run.h"

#include "ui/faults/charts/fault_charts.h"
#include "ui/faults/charts/matrix_view.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace tl;

namespace {

constexpr int frames = 200;

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void waitUntilDrawn(const Jobs& jobs)
{
    while (!jobs.isIdle())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

void timeScrolling(MatrixView& view, const Jobs& jobs, int zoomSteps)
{
    view.fit();
    view.zoom(zoomSteps);
    const QPointF step(view.cellsInView().width() / frames / 2, view.cellsInView().height() / frames / 2);
    std::vector<double> times(frames);
    for (double& time : times) {
        time = millisecondsOf([&] {
            view.showCells(view.cellsInView().translated(step));
            QCoreApplication::processEvents();
        });
    }
    std::sort(times.begin(), times.end());
    std::printf("scrolling %6.0f lines: a frame takes %.1f ms, at worst %.1f ms; sharp %.0f ms after the last\n",
                view.cellsInView().width(), times[frames / 2], times.back(),
                millisecondsOf([&] { waitUntilDrawn(jobs); }));
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    theme::apply(theme::Scheme::Light);
    Jobs jobs;
    FaultCharts charts(jobs);
    charts.resize(1200, 600);
    charts.setLocalization(localize(std::make_shared<const Run>(benchmark::hugeRun())));
    for (int tab = 0; tab < charts.count(); ++tab) {
        const double time = millisecondsOf([&] {
            charts.setCurrentIndex(tab);
            charts.show();
            waitUntilDrawn(jobs);
        });
        std::printf("%-10s drawn in %.0f ms\n", qPrintable(charts.tabText(tab)), time);
    }

    auto& view = *charts.findChild<MatrixView*>();
    charts.setCurrentWidget(view.parentWidget());
    for (const int zoomSteps : {1, 8, 20})
        timeScrolling(view, jobs, zoomSteps);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
