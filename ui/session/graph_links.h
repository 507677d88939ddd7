#pragma once

#include "core/workspace/snapshot.h"
#include "ui/session/link.h"

namespace tl {

/// The node on the Graph screen. A parameter leads to its function.
Link linkToNode(const Graph& graph, NodeId id);
NodeKind nodeKindOf(Link::Kind kind);
Link::Kind linkKindOf(NodeKind kind);

/// In the user's language.
QString labelOf(NodeKind kind);
QString labelOf(RelationKind kind);
/// What the far end of an edge is to `from`: "Broader", "Used by".
QString roleOfFarEnd(const Edge& edge, NodeId from);

} // namespace tl
