#pragma once

#include "core/graph/browse.h"

namespace tl {

/// A path between two nodes of the graph.
struct Route {
    /// With both ends.
    std::vector<NodeId> nodes;
    /// The product of its edges' weights, over the root of each inner node's number of edges. So a path through a hub,
    /// which joins everything to everything, is weak.
    double strength = 0;
};

/// So many are shown.
constexpr int usualRoutes = 6;

/// The strongest path, and then the strongest through each other node, strongest first. Empty if none joins them.
std::vector<Route> strongestRoutes(const Graph& graph, NodeId from, NodeId to, int count,
                                   const GraphFilter& filter = {});

} // namespace tl
