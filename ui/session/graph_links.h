#pragma once

#include "core/reviewing/origin.h"
#include "core/workspace/snapshot.h"
#include "ui/session/link.h"

namespace tl {

class DetailText;
class Session;

/// The node on the Graph screen. A parameter leads to its function.
Link linkToNode(const Graph& graph, NodeId id);
NodeKind nodeKindOf(Link::Kind kind);
Link::Kind linkKindOf(NodeKind kind);

/// In the user's language.
QString labelOf(NodeKind kind);
QString labelOf(RelationKind kind);
/// What the far end of an edge is to `from`: "Broader", "Used by".
QString roleOfFarEnd(const Edge& edge, NodeId from);

/// "file:line", less what is unknown.
QString placeOf(const Location& location);

/// Opens the place in the user's editor; a PDF or the like, in its own program.
void openOrigin(Session& session, const Origin& origin);
/// Adds a line with the place, as a link that does so. It adds nothing if the file is unknown.
void addPlace(DetailText& text, Session& session, const Origin& origin);
void addPlace(DetailText& text, Session& session, const Location& location);

} // namespace tl
