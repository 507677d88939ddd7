#include "ui/session/graph_links.h"

#include "core/base/tr.h"

namespace tl {

Link linkToNode(const Graph& graph, NodeId id)
{
    const NodeName name = graph.nameOf(id);
    return name.kind == NodeKind::Parameter ? Link{Screen::Graph, Link::Kind::Function, name.owner}
                                            : Link{Screen::Graph, linkKindOf(name.kind), name.name};
}

Link::Kind linkKindOf(NodeKind kind)
{
    using enum Link::Kind;
    return std::array{Concept, Function, Parameter, Step}.at(static_cast<std::size_t>(kind));
}

NodeKind nodeKindOf(Link::Kind kind)
{
    switch (kind) {
    case Link::Kind::Function:
        return NodeKind::Function;
    case Link::Kind::Parameter:
        return NodeKind::Parameter;
    case Link::Kind::Step:
        return NodeKind::Step;
    default:
        return NodeKind::Concept;
    }
}

QString labelOf(NodeKind kind)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Concept"), QT_TRANSLATE_NOOP("Tr", "Function"),
                                QT_TRANSLATE_NOOP("Tr", "Parameter"), QT_TRANSLATE_NOOP("Tr", "Step")};
    return Tr::tr(labels.at(static_cast<std::size_t>(kind)));
}

QString labelOf(RelationKind kind)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Related"),  QT_TRANSLATE_NOOP("Tr", "Implements"),
                                QT_TRANSLATE_NOOP("Tr", "Contains"), QT_TRANSLATE_NOOP("Tr", "Synonym"),
                                QT_TRANSLATE_NOOP("Tr", "Hyponym"),  QT_TRANSLATE_NOOP("Tr", "Association")};
    return Tr::tr(labels.at(static_cast<std::size_t>(kind)));
}

QString roleOfFarEnd(const Edge& edge, NodeId from)
{
    const bool leaves = edge.source == from;
    switch (edge.kind) {
    case RelationKind::Implements:
        return leaves ? labelOf(edge.kind) : Tr::tr("Done by");
    case RelationKind::Contains:
        return leaves ? labelOf(edge.kind) : Tr::tr("Belongs to");
    case RelationKind::Hyponym:
        return leaves ? Tr::tr("Broader") : Tr::tr("Narrower");
    default:
        return labelOf(edge.kind);
    }
}

} // namespace tl
