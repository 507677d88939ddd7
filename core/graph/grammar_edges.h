#pragma once

#include "core/concepts/analysis.h"
#include "core/concepts/term_index.h"
#include "core/graph/graph.h"

namespace tl {

/// The synonym, hyponym and association edges that the corpus's sentences give. `concepts` numbers terms as `nodes`
/// does.
std::vector<Edge> grammarEdges(const Analysis& analysis, const std::vector<Node>& nodes, const TermIndex& concepts);

} // namespace tl
