#pragma once

#include "core/concepts/review.h"
#include "core/text/tokens.h"

#include <array>
#include <memory>
#include <optional>

namespace tl {

/// A place in Graph::nodes().
using NodeId = int;

struct Node {
    NodeKind kind = NodeKind::Concept;
    /// A term, a qualified name, a parameter's bare name or a step's text.
    QString name;
    /// Of a concept: no expert has decided on it yet.
    bool provisional = false;
    /// Of a concept: its occurrences in the corpus.
    int frequency = 0;
    /// Of a concept; 0 stands for termKey(name).
    TermKey key = 0;
    /// Of a function or a parameter: the place in Corpus::functions, and in that function's parameters.
    int function = -1;
    int parameter = -1;
    /// Of a step: each of its places in Corpus::steps.
    std::vector<int> steps = {};
};

/// What gave an edge.
enum class Rule : quint8 {
    Expert,
    Occurrence,
    History,
    Signature,
    ProjectGlossary,
    BuiltInGlossary,
    Definition,
    Amod,
    Compound,
    Dobj,
    Nsubj,
};

/// Related runs to the concept, implements and contains from the function, hyponym from the narrower term.
struct Edge {
    NodeId source = 0;
    NodeId target = 0;
    RelationKind kind = RelationKind::Related;
    Rule rule = Rule::Expert;
    /// The first of Analysis::sentences that gave it, or -1.
    int sentence = -1;
};

constexpr double weightOf(RelationKind kind)
{
    return kind == RelationKind::Hyponym ? 1.0 / 2 : kind == RelationKind::Association ? 1.0 / 3 : 1.0;
}

/// An edge as one of its ends sees it.
struct Neighbour {
    NodeId node = 0;
    /// A place in Graph::edges().
    int edge = 0;
    RelationKind kind = RelationKind::Related;

    double weight() const { return weightOf(kind); }
};

/// A concept in a text. Positions are in UTF-16 units.
struct Mention {
    NodeId node = 0;
    int start = 0;
    int length = 0;
};

struct LinkedText {
    /// Longest match first, so none overlap. In the order of the text.
    std::vector<Mention> mentions;
    /// Each once, in the order of the text.
    std::vector<NodeId> concepts;
};

/// A word that the corpus never uses, and that stands for a concept in a query.
struct Alias {
    TermKey key = 0;
    NodeId node = 0;
    QString term = {};
};

/// The knowledge graph. It never changes, so threads may share it, and a copy is cheap.
class Graph {
public:
    Graph();
    /// Keeps one edge for each pair of nodes, the first of the heaviest, and none from a node to itself.
    Graph(std::vector<Node> nodes, const std::vector<Edge>& edges, const std::vector<Alias>& aliases = {});

    const std::vector<Node>& nodes() const;
    const std::vector<Edge>& edges() const;
    const Node& node(NodeId id) const { return nodes()[id]; }
    int count(NodeKind kind) const;
    int count(RelationKind kind) const;

    /// In either direction; by kind of node, then by id.
    std::span<const Neighbour> neighbours(NodeId id) const { return slice(id * nodeKindCount, nodeKindCount); }
    /// Those of one kind, by id.
    std::span<const Neighbour> neighbours(NodeId id, NodeKind kind) const
    {
        return slice(id * nodeKindCount + static_cast<int>(kind), 1);
    }

    /// A concept is found by any of its spellings.
    std::optional<NodeId> find(const NodeName& name) const;
    NodeName nameOf(NodeId id) const;

    /// Links a text to its concepts, as a step's text is linked.
    LinkedText link(QStringView text) const;

    /// For tools such as Gephi and yEd.
    QByteArray toGraphml() const;

private:
    std::span<const Neighbour> slice(int first, int count) const
    {
        return {m_neighbours + m_offsets[first], m_neighbours + m_offsets[first + count]};
    }

    struct Data;
    std::shared_ptr<const Data> m_data;
    /// Into m_data, so that the rankers' inner loops make no call.
    const Neighbour* m_neighbours = nullptr;
    const int* m_offsets = nullptr;
};

} // namespace tl
