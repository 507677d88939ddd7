#pragma once

#include "core/graph/knowledge.h"

namespace tl {

/// How a concept is spread over a project's texts, whether it stands alone there or inside a longer concept.
struct ConceptSpread {
    /// The stretches that name it, in order. A stretch is a few sentences of a manual, a function or a step.
    std::vector<int> stretches;
    /// How many of those are of the manuals.
    int inManuals = 0;
    /// Its occurrences, and those of them as a noun.
    int occurrences = 0;
    int asNoun = 0;
    /// Whether a step, the name of a case, or the name of a function that a step uses has it.
    bool isTested = false;
};

struct ConceptSpreads {
    /// By node.
    std::vector<ConceptSpread> ofNode;
    /// By stretch: its place in Analysis::passages.
    std::vector<int> passages;
};

ConceptSpreads spreadsOf(const Knowledge& knowledge, const Progress& progress = {});

} // namespace tl
