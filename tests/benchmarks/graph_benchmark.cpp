// Times the rankers' walk, from each concept through past steps to functions, on Graph and on Boost.Graph.
// usage: graph-benchmark PROJECT...

#include "core/workspace/snapshot.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>

using namespace tl;

namespace {

using BoostGraph = boost::compressed_sparse_row_graph<boost::directedS, NodeKind, boost::no_property,
                                                      boost::no_property, quint32, quint32>;

BoostGraph boostCopyOf(const Graph& graph)
{
    std::vector<std::pair<NodeId, NodeId>> ends;
    for (NodeId node = 0; node < std::ssize(graph.nodes()); ++node) {
        for (const Neighbour& neighbour : graph.neighbours(node))
            ends.emplace_back(node, neighbour.node);
    }
    BoostGraph copy(boost::edges_are_sorted, ends.begin(), ends.end(), graph.nodes().size());
    for (NodeId node = 0; node < std::ssize(graph.nodes()); ++node)
        copy[node] = graph.node(node).kind;
    return copy;
}

/// The checksum shows that both walks reach the same functions.
void timeWalk(const char* name, const Graph& graph, const auto& forEachNeighbour)
{
    constexpr int rounds = 50;
    qint64 checksum = 0;
    qint64 fastest = std::numeric_limits<qint64>::max();
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        for (NodeId node = 0; node < std::ssize(graph.nodes()); ++node) {
            if (graph.node(node).kind != NodeKind::Concept)
                continue;
            forEachNeighbour(node, NodeKind::Step, [&](NodeId step) {
                forEachNeighbour(step, NodeKind::Function, [&](NodeId function) { checksum += function; });
            });
        }
        fastest = std::min(fastest, timer.nsecsElapsed());
    }
    std::printf("  %-12s %7.3f ms, checksum %lld\n", name, static_cast<double>(fastest) / 1e6, checksum);
}

void measure(const QString& path)
{
    const SnapshotPtr snapshot = loadSnapshot(ProjectFile::open(path));
    const Graph& graph = snapshot->graph;
    const BoostGraph copy = boostCopyOf(graph);
    std::printf("%s\n", qPrintable(path));
    timeWalk("Graph", graph, [&](NodeId node, NodeKind kind, const auto& visit) {
        for (const Neighbour& neighbour : graph.neighbours(node, kind))
            visit(neighbour.node);
    });
    timeWalk("Boost.Graph", graph, [&](NodeId node, NodeKind kind, const auto& visit) {
        const auto [first, last] = adjacent_vertices(static_cast<quint32>(node), copy);
        for (const quint32 neighbour : boost::make_iterator_range(first, last)) {
            if (copy[neighbour] == kind)
                visit(static_cast<NodeId>(neighbour));
        }
    });
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    for (const QString& path : QCoreApplication::arguments().sliced(1))
        measure(path);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
