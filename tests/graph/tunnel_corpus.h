#pragma once

#include "core/base/tr.h"
#include "core/graph/build.h"

namespace tl::testing {

/// A small library about tunnels and routes, with two past cases.
inline Corpus tunnelCorpus()
{
    Corpus corpus;
    corpus.functions = {
        {"net.create_tunnel", "Create a static tunnel.", {{"mtu", "The largest packet"}, {"peer", "The far router"}}},
        {"net.delete_tunnel", "Delete a static tunnel.", {{"name"}}},
        {"net.add_route", "Add a route to the routing table.", {{"metric", "Its cost", {"low", "high"}}}},
        {"net.check_route", "Verify that the routing table has a route."},
        {"host.reboot", "Power cycle the chassis."},
    };
    corpus.steps = {
        {"a.py::one", "Create a static tunnel to the peer", {"net.create_tunnel"}},
        {"a.py::one", "Add a route over the tunnel", {"net.add_route"}},
        {"a.py::one", "Check the routing table for the route", {"net.check_route"}},
        {"b.py::two", "Bring up the link", {"net.create_tunnel"}},
        {"b.py::two", "Add the default route", {"net.add_route"}},
        {"b.py::two", "删除静态隧道", {"net.delete_tunnel"}},
    };
    return corpus;
}

inline Review reviewAdding(const QStringList& terms)
{
    Review review;
    for (const QString& term : terms)
        review.decisions.push_back({term, TermState::Added});
    return review;
}

/// The edge between two concepts, in either direction.
inline std::optional<Edge> edgeBetween(const Graph& graph, const QString& one, const QString& other)
{
    const auto from = graph.find({NodeKind::Concept, one});
    const auto to = graph.find({NodeKind::Concept, other});
    for (const Neighbour& neighbour : from ? graph.neighbours(*from) : std::span<const Neighbour>()) {
        if (neighbour.node == to)
            return graph.edges()[neighbour.edge];
    }
    return {};
}

} // namespace tl::testing
