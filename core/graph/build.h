#pragma once

#include "core/concepts/analysis.h"
#include "core/graph/graph.h"

namespace tl {

/// The graph of a corpus and the candidates in force. Its nodes stand in this order: the functions, so that a
/// function's id is its place in the corpus; the parameters; the distinct steps; the concepts.
/// With `conceptShare` below 1, only that share of the concepts is used, the most frequent.
Graph buildGraph(const Corpus& corpus, const Analysis& analysis, const Candidates& candidates, const Review& review,
                 double conceptShare = 1);

/// Only the functions and the steps, for learning from a history without analysing its text.
Graph graphWithoutConcepts(const Corpus& corpus);

/// Analyses, mines and builds in one call.
Graph buildGraph(const Corpus& corpus, const Review& review = {}, const Progress& progress = {});

} // namespace tl
