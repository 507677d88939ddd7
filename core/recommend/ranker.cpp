#include "core/recommend/ranker.h"

namespace tl {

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

std::vector<Recommendation> bestScoring(std::span<const double> scores, int top)
{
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
