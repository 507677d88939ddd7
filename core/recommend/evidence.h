#pragma once

#include "core/recommend/path_collector.h"

namespace tl {

/// What the sources of evidence have found for one function.
struct FunctionEvidence {
    ByPathKind<double> parts;
    /// Whether a telling term leads to it. Without one it is not listed.
    bool isMatched = false;
};

/// What one source has found for one query.
class Findings {
public:
    virtual ~Findings() = default;

    /// Adds paths whose weights sum to what this source added to the function's parts.
    virtual void explain(int function, PathCollector& paths) const = 0;
};

/// One source of the `evidence` ranker's score.
class EvidenceSource {
public:
    virtual ~EvidenceSource() = default;

    /// Adds to the evidence of each function. The findings refer to `query` and `options`.
    virtual std::unique_ptr<Findings> weigh(const ParsedQuery& query, const RecommendOptions& options,
                                            std::span<FunctionEvidence> evidence) const = 0;
};

/// The index outlives the source.
using EvidenceFactory = std::unique_ptr<EvidenceSource>(const ProjectIndex& index);

EvidenceFactory makeDocumentationEvidence;
EvidenceFactory makeHistoryEvidence;
EvidenceFactory makeContextEvidence;

/// What a term counts for, where the query's own count 1.
double strengthOf(const QueryTerm& term, const EvidenceWeights& weights);

} // namespace tl
