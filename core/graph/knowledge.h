#pragma once

#include "core/concepts/analysis.h"
#include "core/graph/graph.h"

namespace tl {

/// What a project knows about its domain at one moment. It never changes, so threads may share it.
struct Knowledge {
    /// Neither is null. Two values that differ only in their review share both.
    std::shared_ptr<const Corpus> corpus;
    std::shared_ptr<const Analysis> analysis;
    Review review;
    Candidates candidates;
    /// core/graph/build.h gives the order of its nodes.
    Graph graph;
};

using KnowledgePtr = std::shared_ptr<const Knowledge>;

} // namespace tl
