#include "core/graph/graph.h"

#include "core/graph/node_index.h"

#include <future>
#include <numeric>

namespace tl {
namespace {

std::vector<Edge> oneEdgeForEachPair(const std::vector<Edge>& edges)
{
    std::vector<Edge> kept;
    KeyMap<std::size_t> places(edges.size());
    for (const Edge& edge : edges) {
        if (edge.source == edge.target)
            continue;
        const std::size_t place = places.insert(pairKey(edge.source, edge.target), kept.size());
        if (place == kept.size())
            kept.push_back(edge);
        else if (weightOf(edge.kind) > weightOf(kept[place].kind))
            kept[place] = edge;
    }
    return kept;
}

} // namespace

struct Graph::Data {
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    NodeIndex index;
    /// Each edge in both directions, in compressed sparse rows: one row for each node and kind of neighbour.
    std::vector<Neighbour> neighbours;
    /// Where each node's neighbours of each kind begin.
    std::vector<int> offsets;

    void connect()
    {
        const auto slotOf = [&](NodeId from, NodeId to) {
            return from * nodeKindCount + static_cast<int>(nodes[to].kind);
        };
        offsets.assign(nodes.size() * nodeKindCount + 1, 0);
        for (const Edge& edge : edges) {
            ++offsets[slotOf(edge.source, edge.target) + 1];
            ++offsets[slotOf(edge.target, edge.source) + 1];
        }
        std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
        neighbours.resize(edges.size() * 2);
        std::vector<int> next = offsets;
        for (int place = 0; const Edge& edge : edges) {
            neighbours[next[slotOf(edge.source, edge.target)]++] = {edge.target, place, edge.kind};
            neighbours[next[slotOf(edge.target, edge.source)]++] = {edge.source, place++, edge.kind};
        }
        for (int slot = 0; slot + 1 < std::ssize(offsets); ++slot)
            std::ranges::sort(neighbours.begin() + offsets[slot], neighbours.begin() + offsets[slot + 1], {},
                              &Neighbour::node);
    }
};

Graph::Graph() : Graph({}, {}) {}

Graph::Graph(std::vector<Node> nodes, const std::vector<Edge>& edges, const std::vector<Alias>& aliases)
{
    const auto data = std::make_shared<Data>();
    data->nodes = std::move(nodes);
    auto index = std::async(std::launch::async, [&] { return NodeIndex(data->nodes, aliases); });
    data->edges = oneEdgeForEachPair(edges);
    data->connect();
    data->index = index.get();
    m_neighbours = data->neighbours.data();
    m_offsets = data->offsets.data();
    m_data = data;
}

const std::vector<Node>& Graph::nodes() const
{
    return m_data->nodes;
}

const std::vector<Edge>& Graph::edges() const
{
    return m_data->edges;
}

int Graph::count(NodeKind kind) const
{
    return static_cast<int>(std::ranges::count(nodes(), kind, &Node::kind));
}

int Graph::count(RelationKind kind) const
{
    return static_cast<int>(std::ranges::count(edges(), kind, &Edge::kind));
}

std::optional<NodeId> Graph::find(const NodeName& name) const
{
    return m_data->index.find(name);
}

NodeName Graph::nameOf(NodeId id) const
{
    return nameOfNode(nodes(), id);
}

LinkedText Graph::link(QStringView text) const
{
    LinkedText linked;
    KeyMap<bool> seen;
    for (const QStringView sentence : splitSentences(text)) {
        const std::vector<Token> tokens = segment(sentence);
        for (const auto& [node, range] : m_data->index.concepts().longest(tokens)) {
            const QStringView written = textOf(range.of(tokens), sentence);
            linked.mentions.push_back(
                {node, static_cast<int>(written.data() - text.data()), static_cast<int>(written.size())});
            if (seen.add(node + 1))
                linked.concepts.push_back(node);
        }
    }
    return linked;
}

} // namespace tl
