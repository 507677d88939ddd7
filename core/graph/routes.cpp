#include "core/graph/routes.h"

#include <QSet>

#include <cmath>
#include <queue>

namespace tl {
namespace {

/// Dijkstra's shortest paths from one node, where a path's cost is the negated logarithm of its strength.
struct Reach {
    Reach(const Graph& graph, NodeId start, NodeId end, const GraphFilter& filter)
        : costs(graph.nodes().size(), HUGE_VAL), previous(graph.nodes().size(), -1)
    {
        using Entry = std::pair<double, NodeId>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        open.emplace(costs[start] = 0, start);
        while (!open.empty()) {
            const auto [cost, node] = open.top();
            open.pop();
            if (cost > costs[node] || node == end)
                continue;
            const double leaving = cost + (node == start ? 0 : costOfPassing(graph, node));
            for (const Neighbour& next : graph.neighbours(node)) {
                const double total = leaving + (next.weight() < 1 ? -std::log(next.weight()) : 0);
                const bool isShown =
                    filter.shows(next.kind) && (next.node == end || filter.shows(graph.node(next.node).kind));
                if (isShown && total < costs[next.node]) {
                    previous[next.node] = node;
                    open.emplace(costs[next.node] = total, next.node);
                }
            }
        }
    }

    static double costOfPassing(const Graph& graph, NodeId node)
    {
        return std::log(static_cast<double>(graph.neighbours(node).size())) / 2;
    }

    /// From the node back to the start.
    std::vector<NodeId> wayBack(NodeId node) const
    {
        std::vector<NodeId> way;
        for (; node >= 0; node = previous[node])
            way.push_back(node);
        return way;
    }

    std::vector<double> costs;
    std::vector<NodeId> previous;
};

} // namespace

std::vector<Route> strongestRoutes(const Graph& graph, NodeId from, NodeId to, int count, const GraphFilter& filter)
{
    const Reach forward(graph, from, to, filter);
    if (from == to || forward.previous[to] < 0)
        return {};
    const Reach backward(graph, to, from, filter);
    std::vector<std::pair<double, NodeId>> through = {{forward.costs[to], to}};
    for (NodeId node = 0; node < std::ssize(graph.nodes()); ++node) {
        if (node != from && node != to && forward.previous[node] >= 0 && backward.previous[node] >= 0)
            through.emplace_back(forward.costs[node] + Reach::costOfPassing(graph, node) + backward.costs[node], node);
    }
    std::sort(through.begin() + 1, through.end());

    std::vector<Route> routes;
    QSet<NodeId> passed;
    for (const auto& [cost, node] : through) {
        if (std::ssize(routes) >= count)
            break;
        if (passed.contains(node))
            continue;
        std::vector<NodeId> nodes = forward.wayBack(node);
        std::ranges::reverse(nodes);
        std::ranges::copy(backward.wayBack(backward.previous[node]), std::back_inserter(nodes));
        if (const QSet<NodeId> distinct(nodes.begin(), nodes.end()); distinct.size() == std::ssize(nodes)) {
            passed.unite(distinct);
            routes.push_back({std::move(nodes), std::exp(-cost)});
        }
    }
    // The two nodes' own edge passes through no other.
    const std::span<const Neighbour> neighbours = graph.neighbours(from);
    const auto direct = std::ranges::find(neighbours, to, &Neighbour::node);
    if (direct != neighbours.end() && filter.shows(direct->kind) && forward.previous[to] != from) {
        routes.push_back({{from, to}, direct->weight()});
        std::ranges::stable_sort(routes, std::greater(), &Route::strength);
        routes.resize(std::min<std::size_t>(routes.size(), count));
    }
    return routes;
}

} // namespace tl
