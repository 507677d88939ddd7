#include "ui/session/relation_edits.h"

#include "core/base/tr.h"
#include "core/reviewing/review.h"
#include "ui/session/session.h"

namespace tl {

void addRelation(Session& session, RelationKind kind, const QString& source, const QString& target)
{
    session.edit({Tr::tr("Relate “%1” to “%2”").arg(source, target), Topic::Review,
                  [=](ProjectFile& project) { relateTerms(project, kind, source, target); }});
}

void removeEdge(Session& session, const Graph& graph, const Edge& edge)
{
    session.edit({Tr::tr("Remove a relation"), Topic::Review,
                  [kind = edge.kind, source = graph.nameOf(edge.source), target = graph.nameOf(edge.target)](
                      ProjectFile& project) { removeRelation(project, kind, source, target); }});
    session.notify(Tr::tr("The relation is removed, and no rebuild brings it back. Ctrl+Z undoes this."));
}

} // namespace tl
