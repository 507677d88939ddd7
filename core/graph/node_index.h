#pragma once

#include "core/concepts/term_index.h"
#include "core/graph/graph.h"

#include <QHash>

namespace tl {

/// Finds nodes by name, and concepts in text.
class NodeIndex {
public:
    NodeIndex() = default;
    /// A parameter's function must stand at the place that the parameter names.
    NodeIndex(const std::vector<Node>& nodes, const std::vector<Alias>& aliases);

    std::optional<NodeId> find(const NodeName& name) const;
    /// Its terms are numbered as their nodes are.
    const TermIndex& concepts() const { return m_concepts; }

private:
    TermIndex m_concepts;
    QHash<QString, NodeId> m_others;
};

NodeName nameOfNode(const std::vector<Node>& nodes, NodeId id);

/// Equal for the edges between one pair of nodes, and never 0.
inline std::uint64_t pairKey(NodeId one, NodeId other)
{
    return (static_cast<std::uint64_t>(std::min(one, other) + 1) << 32) |
           static_cast<std::uint32_t>(std::max(one, other));
}

} // namespace tl
