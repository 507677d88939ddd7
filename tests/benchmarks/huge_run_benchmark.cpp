// Times the analysis of 10,000 tests × 100,000 lines, and how soon the forest stops when it is cancelled.

#include "huge_run.h"

#include "core/debugging/localizing.h"

#include <QElapsedTimer>

#include <cstdio>
#include <sys/resource.h>
#include <thread>

using namespace tl;

namespace {

void time(const char* what, const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%-34s %6lld ms   peak %4ld MB\n", what, timer.elapsed(), usage.ru_maxrss / 1024);
    std::fflush(stdout);
}

void timeCancelling(const LocalizationPtr& previous, const QString& detector, std::chrono::seconds after)
{
    std::jthread worker([&](const std::stop_token& stop) {
        try {
            localize(previous->spectrum->run, {.detector = detector}, {}, Progress({}, stop), previous);
        } catch (const Cancelled&) {
            return;
        }
        std::puts("(it had already finished)");
    });
    std::this_thread::sleep_for(after);
    time(qPrintable(u"cancelling %1 after %2 s"_s.arg(detector).arg(after.count())), [&worker] {
        worker.request_stop();
        worker.join();
    });
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    RunPtr run;
    LocalizationPtr result;
    time("generating the run", [&] { run = std::make_shared<const Run>(benchmark::hugeRun()); });
    time("the default analysis", [&] { result = localize(run); });
    std::printf("  %d failing, %zu possibly CC, the planted fault ranks %g\n", result->testCount().failing,
                result->ccTests().size(), result->ranked(benchmark::plantedFault)->rank);

    const Marks confirmed{{{run->tests[result->ccTests().front()].name, true}}};
    time("overruling a verdict", [&] { localize(run, {}, confirmed, {}, result); });
    time("explaining a verdict", [&] { explain(*result, result->ccTests().front()); });
    time("the JSON report", [&] {
        FaultReport report{result};
        completeReport(report, {}, nullptr);
        jsonReport(report);
    });
    for (const int seconds : {1, 4, 15})
        timeCancelling(result, u"forest"_s, std::chrono::seconds(seconds));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
