#include "core/recommend/ranker.h"

namespace tl {

void FixedRanker::answer(const ParsedQuery& query, const RecommendOptions& options, const Weights&,
                         Answer& answer) const
{
    answer.results = rank(query, options);
    if (answer.results.empty())
        return;
    double total = 0;
    for (const Recommendation& result : answer.results)
        total += result.score;
    for (Recommendation& result : answer.results)
        result.probability = result.score / total;
    answer.confidence = Confidence::Low;
    answer.proposed = {answer.results.front().function};
}

std::vector<int> placesOfBest(std::span<const double> scores, int top)
{
    // Negated scores, so that the heap's first is the worst that is kept.
    std::vector<std::pair<double, int>> kept;
    double toBeat = 0;
    for (int place = 0; place < std::ssize(scores) && top > 0; ++place) {
        if (scores[place] <= toBeat)
            continue;
        if (std::ssize(kept) == top) {
            std::ranges::pop_heap(kept);
            kept.pop_back();
        }
        kept.emplace_back(-scores[place], place);
        std::ranges::push_heap(kept);
        if (std::ssize(kept) == top)
            toBeat = -kept.front().first;
    }
    std::ranges::sort_heap(kept);
    std::vector<int> best;
    best.reserve(kept.size());
    for (const auto& [negated, place] : kept)
        best.push_back(place);
    return best;
}

std::vector<Recommendation> bestScoring(std::vector<double> scores, const ParsedQuery& query, int top)
{
    for (int function = 0; function < std::ssize(query.isWithin); ++function)
        scores[function] *= query.mayList(function) ? 1 : 0;
    std::vector<Recommendation> best;
    for (const int function : placesOfBest(scores, top))
        best.push_back({function, scores[function]});
    return best;
}

PathNode pathNode(const Graph& graph, NodeId id)
{
    return {graph.node(id).name, id};
}

} // namespace tl
