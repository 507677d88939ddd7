#pragma once

#include "core/graph/graph.h"

#include <bitset>

namespace tl {

/// The kinds that the legend has switched off.
struct GraphFilter {
    std::bitset<nodeKindCount> hiddenNodes;
    std::bitset<relationKindCount> hiddenRelations;

    bool shows(NodeKind kind) const { return !hiddenNodes[static_cast<std::size_t>(kind)]; }
    bool shows(RelationKind kind) const { return !hiddenRelations[static_cast<std::size_t>(kind)]; }
};

/// A node's neighbours, best first. Each kind of node and relation takes a turn, with its most used member,
/// so that the first few show every side of a hub.
std::vector<Neighbour> strongestNeighbours(const Graph& graph, NodeId id, const GraphFilter& filter = {});

/// A node's name as it reads beside `from`. Many parameters share a name, so away from its function one names that too.
QString nameBeside(const Graph& graph, NodeId id, std::optional<NodeId> from);

/// The nodes whose names have all the words: whole names first, then beginnings, each by how connected they are.
std::vector<NodeId> searchNodes(const Graph& graph, const QString& words, std::size_t most);

} // namespace tl
