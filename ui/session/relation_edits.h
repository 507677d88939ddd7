#pragma once

#include "core/graph/graph.h"

namespace tl {

class Session;

/// Each is one step of Undo.
void addRelation(Session& session, RelationKind kind, const QString& source, const QString& target);
void removeEdge(Session& session, const Graph& graph, const Edge& edge);

} // namespace tl
