#include "core/graph/browse.h"

#include <algorithm>
#include <map>

namespace tl {

namespace {

std::ptrdiff_t usageOf(const Graph& graph, NodeId id)
{
    const Node& node = graph.node(id);
    switch (node.kind) {
    case NodeKind::Concept:
        return node.frequency;
    case NodeKind::Function:
        return std::ssize(graph.neighbours(id, NodeKind::Step));
    case NodeKind::Step:
        return std::ssize(node.steps);
    default:
        return 0;
    }
}

} // namespace

std::vector<Neighbour> strongestNeighbours(const Graph& graph, NodeId id, const GraphFilter& filter)
{
    struct Ranked {
        std::ptrdiff_t key;
        Neighbour neighbour;
    };
    std::vector<Ranked> ranked;
    for (const Neighbour& neighbour : graph.neighbours(id)) {
        if (filter.shows(neighbour.kind) && filter.shows(graph.node(neighbour.node).kind))
            ranked.push_back({-usageOf(graph, neighbour.node), neighbour});
    }
    std::ranges::stable_sort(ranked, {}, &Ranked::key);

    std::map<std::tuple<NodeKind, RelationKind, bool>, int> turns;
    for (auto& [key, neighbour] : ranked) {
        const bool isBroader = neighbour.kind == RelationKind::Hyponym && graph.edges()[neighbour.edge].source == id;
        key = turns[{graph.node(neighbour.node).kind, neighbour.kind, isBroader}]++;
    }
    std::ranges::stable_sort(ranked, {}, &Ranked::key);

    std::vector<Neighbour> neighbours(ranked.size());
    std::ranges::transform(ranked, neighbours.begin(), &Ranked::neighbour);
    return neighbours;
}

QString nameBeside(const Graph& graph, NodeId id, std::optional<NodeId> from)
{
    const NodeName name = graph.nameOf(id);
    if (name.owner.isEmpty() || !from || graph.node(*from).kind == NodeKind::Function)
        return name.name;
    return name.name + QLatin1StringView(" (") + name.owner + u')';
}

std::vector<NodeId> searchNodes(const Graph& graph, const QString& words, std::size_t most)
{
    const QString phrase = words.simplified();
    const QStringList each = phrase.split(' ', Qt::SkipEmptyParts);
    const std::optional<NodeId> spelled = graph.find({NodeKind::Concept, phrase});
    std::vector<std::tuple<int, std::ptrdiff_t, NodeId>> found;
    for (NodeId id = 0; id < std::ssize(graph.nodes()); ++id) {
        const QString& name = graph.node(id).name;
        const auto has = [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
        if (id != spelled && !std::ranges::all_of(each, has))
            continue;
        const bool isWhole =
            name.compare(phrase, Qt::CaseInsensitive) == 0 || name.endsWith('.' + phrase, Qt::CaseInsensitive);
        const int fit = isWhole ? 0 : id == spelled ? 1 : name.startsWith(phrase, Qt::CaseInsensitive) ? 2 : 3;
        found.emplace_back(fit, -std::ssize(graph.neighbours(id)), id);
    }
    std::vector<NodeId> best(std::min(most, found.size()));
    std::ranges::partial_sort(found, found.begin() + std::ssize(best));
    for (std::size_t at = 0; at < best.size(); ++at)
        best[at] = std::get<2>(found[at]);
    return best;
}

} // namespace tl
