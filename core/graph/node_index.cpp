#include "core/graph/node_index.h"

namespace tl {
namespace {

QString lookupName(const NodeName& name)
{
    return QChar(static_cast<int>(name.kind)) + name.owner + u'\n' + name.name;
}

} // namespace

NodeName nameOfNode(const std::vector<Node>& nodes, NodeId id)
{
    const Node& node = nodes[id];
    const bool owned = node.kind == NodeKind::Parameter && node.function >= 0;
    return {node.kind, node.name, owned ? nodes[node.function].name : QString()};
}

NodeIndex::NodeIndex(const std::vector<Node>& nodes, const std::vector<Alias>& aliases)
{
    m_others.reserve(std::ssize(nodes));
    for (NodeId id = 0; id < std::ssize(nodes); ++id) {
        const Node& node = nodes[id];
        if (node.kind == NodeKind::Concept)
            m_concepts.add(id, node.key != 0 ? node.key : termKey(node.name), node.name, !node.provisional);
        else
            m_others.insert(lookupName(nameOfNode(nodes, id)), id);
    }
    for (const Alias& alias : aliases)
        m_concepts.add(alias.node, alias.key, alias.term, false);
}

std::optional<NodeId> NodeIndex::find(const NodeName& name) const
{
    const NodeId id =
        name.kind == NodeKind::Concept ? m_concepts.find(termKey(name.name)) : m_others.value(lookupName(name), -1);
    return id >= 0 ? std::optional(id) : std::nullopt;
}

} // namespace tl
