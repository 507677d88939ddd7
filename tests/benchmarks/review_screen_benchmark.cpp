// Times the Concepts and Graph screens in the real window, on a copy of a project.
//   review_screen-benchmark PROJECT      with no display: QT_QPA_PLATFORM=offscreen

#include "core/base/tr.h"
#include "core/workspace/snapshot.h"
#include "ui/graph/graph_canvas.h"
#include "ui/session/graph_links.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>

using namespace tl;

namespace {

/// The times of an act, each up to the end of the repainting that it asks for.
class FrameTimes {
public:
    void measure(const std::function<void()>& act)
    {
        QElapsedTimer timer;
        timer.start();
        act();
        QCoreApplication::processEvents();
        m_times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }

    void print(const char* title)
    {
        std::sort(m_times.begin(), m_times.end());
        std::printf("%-36s median %6.1f ms, 95th percentile %6.1f ms, worst %6.1f ms\n", title,
                    m_times[m_times.size() / 2], m_times[m_times.size() * 95 / 100], m_times.back());
    }

private:
    std::vector<double> m_times;
};

void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitForGraph(const MainWindow& window)
{
    while (window.session() == nullptr || !window.session()->isSnapshotCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void timeReviewing(MainWindow& window)
{
    constexpr int keyPauseMs = 100;
    window.session()->go({Screen::Concepts});
    idleFor(500);
    const std::array keys{window.findChild<QAction*>("acceptTerm"), window.findChild<QAction*>("rejectTerm")};

    FrameTimes presses;
    for (int press = 0; press < 100; ++press) {
        presses.measure([&] { keys.at(press % 2)->trigger(); });
        idleFor(keyPauseMs);
    }
    presses.print("a key to the next term");

    FrameTimes rebuilds;
    for (int press = 0; press < 10; ++press) {
        waitForGraph(window);
        idleFor(keyPauseMs);
        rebuilds.measure([&] {
            keys.at(press % 2)->trigger();
            waitForGraph(window);
        });
    }
    rebuilds.print("a key to the new graph");
}

void timeTheBiggestHub(MainWindow& window)
{
    const KnowledgePtr knowledge = window.session()->snapshot();
    const Graph& graph = knowledge->graph;
    std::vector<int> degrees(graph.nodes().size());
    for (const Edge& edge : graph.edges()) {
        ++degrees[edge.source];
        ++degrees[edge.target];
    }
    const auto hub = static_cast<NodeId>(std::ranges::max_element(degrees) - degrees.begin());
    std::printf("the biggest hub is \"%s\", with %d neighbours\n", qPrintable(graph.node(hub).name), degrees[hub]);
    window.session()->go(linkToNode(graph, hub));
    idleFor(500);

    auto& canvas = *window.findChild<GraphCanvas*>();
    FrameTimes expansions;
    for (int round = 0; round < 20 && canvas.exploration().find(hub)->hasMoreBox(); ++round) {
        canvas.select(GraphSpot{.node = hub, .more = true});
        expansions.measure([&] { canvas.toggle(); });
    }
    expansions.print("drawing more of its neighbours");

    canvas.fit();
    FrameTimes frames;
    for (int frame = 0; frame < 40; ++frame)
        frames.measure([&] { canvas.zoomBy(1.04); });
    frames.print(qPrintable(u"zooming on %1 nodes"_s.arg(canvas.exploration().nodes().size())));
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QString project = scratch.filePath(u"copy.testloom"_s);
    if (!QFile::copy(QApplication::arguments().value(1), project) || !ProjectFile::isProject(project))
        throw Error(u"usage: review_screen-benchmark PROJECT"_s);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    theme::apply(theme::Scheme::Light);

    MainWindow window;
    window.resize(1440, 900);
    window.show();
    window.openProject(project);
    waitForGraph(window);
    std::printf("%zu candidates\n", window.session()->snapshot()->candidates.size());
    timeTheBiggestHub(window);
    timeReviewing(window);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
