#pragma once

#include "core/recommend/step_index.h"

namespace tl {

/// What all rankers know of a project.
struct ProjectIndex {
    ProjectIndex(std::shared_ptr<const Corpus> ownCorpus, const Graph& ownGraph)
        : corpus(std::move(ownCorpus)), graph(ownGraph), vocabulary(graph), functions(*corpus, vocabulary),
          steps(*corpus, graph, vocabulary)
    {
        vocabulary.sortWords();
    }

    /// How many steps, and fields of functions, have the term.
    int usesOf(TermId term) const { return steps.stepsWith.lengthOf(term) + functions.matches.lengthOf(term); }

    std::shared_ptr<const Corpus> corpus;
    Graph graph;
    Vocabulary vocabulary;
    FunctionIndex functions;
    StepIndex steps;
};

} // namespace tl
