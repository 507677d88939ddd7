#pragma once

#include "core/project/knowledge.h"

namespace tl {

/// A sentence's origin: a document, or the function, parameter or step whose text it is.
struct Origin {
    /// The document's name, the function's name or the step's test case.
    QString title;
    Location location = {};
    /// Empty for a document.
    std::optional<NodeId> node = {};
};

/// An occurrence of a term, cut into three to be aligned on it.
struct ContextLine {
    QString before;
    QString match;
    QString after;
    Origin origin;
};

struct Spelling {
    QString text;
    int count = 0;
};

struct TermDetails {
    /// Of distinct sentences, and at most as many as were asked for.
    std::vector<ContextLine> contexts;
    int occurrences = 0;
    /// Commonest first.
    std::vector<Spelling> spellings;
    /// The functions (by their own text or a parameter's) and steps that name it, whether or not it is in force.
    std::vector<NodeId> functions;
    std::vector<NodeId> steps;
    /// Its node, if it is in force.
    std::optional<NodeId> node;
    /// Its edges to other concepts, heaviest first, as places in Graph::edges().
    std::vector<int> relations;
    /// WordNet's synonyms that are not yet its own; those that the project uses come first.
    QStringList suggestions;
};

/// Of any term, a candidate or not. It reads the whole corpus: some milliseconds for each million words.
TermDetails describeTerm(const Knowledge& knowledge, const QString& term, int maxContexts = 200);

/// Why an edge is there.
struct EdgeReason {
    /// A sentence for the user that states the rule.
    QString rule;
    /// The text that gave it; empty for an expert's edit and the built-in glossary.
    QString sentence;
    Origin origin;
};

EdgeReason explainEdge(const Knowledge& knowledge, const Edge& edge);

/// The review after one more decision.
struct ReviewPoint {
    /// The share of all candidates' occurrences that belongs to the terms decided so far.
    double coverage = 0;
    /// The share of the last 50 decisions that were no rejection.
    double acceptance = 0;
};

/// One point for each decision, oldest first.
std::vector<ReviewPoint> reviewCurve(const Knowledge& knowledge);

} // namespace tl
