#pragma once

#include "core/recommend/parsed_query.h"
#include "core/recommend/weights.h"

namespace tl {

/// One way to rank a project's functions. It never changes, so threads may share it.
class Ranker {
public:
    virtual ~Ranker() = default;

    /// Fills in the results with their probabilities, the confidence and the proposed set.
    virtual void answer(const ParsedQuery& query, const RecommendOptions& options, const Weights& weights,
                        Answer& answer) const = 0;
};

/// A ranker that learns nothing. It has low confidence, proposes its first result, and gives each result its share of
/// the listed scores as its probability.
class FixedRanker : public Ranker {
public:
    void answer(const ParsedQuery& query, const RecommendOptions& options, const Weights& weights,
                Answer& answer) const final;

private:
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
/// Likewise, of the scores of the functions that the query allows.
std::vector<Recommendation> bestScoring(std::vector<double> scores, const ParsedQuery& query, int top);

/// The path node of one of the graph's nodes.
PathNode pathNode(const Graph& graph, NodeId id);

} // namespace tl
