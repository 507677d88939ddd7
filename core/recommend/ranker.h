#pragma once

#include "core/recommend/parsed_query.h"

namespace tl {

/// One way to rank a project's functions. It never changes, so threads may share it.
class Ranker {
public:
    virtual ~Ranker() = default;

    /// The best functions, with their paths where the ranker has any.
    virtual std::vector<Recommendation> rank(const ParsedQuery& query, const RecommendOptions& options) const = 0;
};

/// The index outlives the ranker.
using RankerFactory = std::unique_ptr<Ranker>(const ProjectIndex& index);

RankerFactory makeEvidenceRanker;
RankerFactory makeTokterRanker;
RankerFactory makeBm25Ranker;
RankerFactory makeNearestRanker;
RankerFactory makePopularityRanker;

/// The places of the `top` highest scores above 0, best first. Ties go by place.
std::vector<int> placesOfBest(std::span<const double> scores, int top);
/// Likewise, of the functions' scores.
std::vector<Recommendation> bestScoring(std::span<const double> scores, int top);

/// The path node of one of the graph's nodes.
PathNode pathNode(const Graph& graph, NodeId id);

} // namespace tl
