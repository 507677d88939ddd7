#pragma once

#include <QStringList>

#include <vector>

namespace tl {

enum class TermState { Pending, Accepted, Rejected, Added };
enum class NodeKind : quint8 { Concept, Function, Parameter, Step };
enum class RelationKind : quint8 { Related, Implements, Contains, Synonym, Hyponym, Association };

constexpr int nodeKindCount = 4;
constexpr int relationKindCount = 6;

/// The names that files and JSON use, in the order of the enumerations. They are never translated.
const QStringList& termStateNames();
const QStringList& nodeKindNames();
const QStringList& relationKindNames();
QString nameOf(TermState state);
QString nameOf(NodeKind kind);
QString nameOf(RelationKind kind);

/// Accepting a term and adding it say the same.
constexpr bool isSameVerdict(TermState one, TermState other)
{
    return (one == TermState::Rejected) == (other == TermState::Rejected);
}

/// An expert's verdict on a term, and so on its inflections and spelling variants.
struct Decision {
    QString term;
    TermState state = TermState::Accepted;

    bool operator==(const Decision&) const = default;
};

/// A node of the graph, named in a way that outlives a rebuild.
struct NodeName {
    NodeKind kind = NodeKind::Concept;
    /// A term, a qualified name, a parameter's name or a step's text.
    QString name;
    /// A parameter's function.
    QString owner = {};

    bool operator==(const NodeName&) const = default;
};

/// An expert's last word on a pair of nodes. It replaces whatever the rules find between them.
struct RelationEdit {
    RelationKind kind = RelationKind::Synonym;
    /// Of a hyponym, the narrower term.
    NodeName source;
    NodeName target;
    bool removed = false;

    /// Whether it says that the phrase `target` means the function `source`.
    bool isMeaning() const { return kind == RelationKind::Related && source.kind == NodeKind::Function && !removed; }
    bool operator==(const RelationEdit&) const = default;
};

/// A question that an expert answered with no, and that is not asked again.
struct Dismissal {
    /// As `testloom-cli questions` names its kind and its terms.
    QString kind;
    QStringList terms;

    /// It does not depend on the terms' order or inflection.
    quint64 key() const;
    bool operator==(const Dismissal&) const = default;
};

/// All that the experts have said, each list oldest first.
struct Review {
    std::vector<Decision> decisions;
    std::vector<RelationEdit> relations;
    /// No pending term is in force.
    bool reviewedOnly = false;
    std::vector<Dismissal> dismissals = {};

    bool operator==(const Review&) const = default;
};

/// Equal for two edits of one pair of nodes, in either order and whatever the spelling of their terms.
quint64 pairKey(const NodeName& one, const NodeName& other);

/// Keeps only the last word on each term and on each pair of nodes, and no decision that was taken back.
Review settled(Review review);

} // namespace tl
