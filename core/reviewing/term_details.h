#pragma once

#include "core/reviewing/origin.h"

namespace tl {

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

} // namespace tl
