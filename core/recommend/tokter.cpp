// TOKTER's score, from counts and sums of its path instances: a real graph has too many to list.

#include "core/recommend/ranker.h"

#include <bit>
#include <map>
#include <numeric>

namespace tl {
namespace {

/// Query concepts are tracked as bits, this many at a time.
constexpr int conceptsAtOnce = 64;

/// The number of ways from a concept to a function that pass no other concept.
struct Ways {
    int function = 0;
    ByPathKind<int> count;
};

/// The part of a path that runs through concepts.
struct Approach {
    NodeId start = 0;
    NodeId end = 0;
    double weight = 1;
};

/// The path instances that end at one function.
struct PathSums {
    double count = 0;
    ByPathKind<double> weight;
    /// ndl(Q, P) and ndl(TF, P).
    int queryConcepts = 0;
    int ownConcepts = 0;
};

NodeKind middleOf(PathKind kind)
{
    return kind == PathKind::Parameter ? NodeKind::Parameter : NodeKind::Step;
}

class TokterRanker : public Ranker {
public:
    explicit TokterRanker(const Graph& graph) : m_graph(graph), m_functionCount(graph.count(NodeKind::Function))
    {
        SparseSums<ByPathKind<int>> counts(m_functionCount);
        std::vector<Ways> row;
        for (NodeId id = 0; id < std::ssize(graph.nodes()); ++id) {
            if (graph.node(id).kind == NodeKind::Concept)
                countWays(id, counts);
            row.clear();
            counts.drain([&](int function, const ByPathKind<int>& count) { row.push_back({function, count}); });
            std::ranges::sort(row, {}, &Ways::function);
            m_ways.addRow(row);
        }
    }

    std::vector<Recommendation> rank(const Reading& query, const RecommendOptions& options) const override
    {
        std::vector<PathSums> sums(m_functionCount);
        std::vector<Approach> approaches = approachesFrom(query.concepts);
        sumPaths(approaches, query.concepts, options.follow, sums);
        for (std::size_t first = 0; first < query.concepts.size(); first += conceptsAtOnce) {
            const auto rest = std::span(query.concepts).subspan(first);
            countStarts(rest.first(std::min<std::size_t>(rest.size(), conceptsAtOnce)), options.follow, sums);
        }

        std::vector<double> scores(m_functionCount);
        for (int function = 0; function < m_functionCount; ++function) {
            const ByPathKind<double> parts = partsOf(function, sums[function], query);
            scores[function] = std::accumulate(parts.values.begin(), parts.values.end(), 0.0);
        }
        std::vector<Recommendation> results = bestScoring(scores, options.top);
        if (options.paths > 0)
            std::ranges::stable_sort(approaches, std::greater(), &Approach::weight);
        for (Recommendation& result : results) {
            result.parts = partsOf(result.function, sums[result.function], query);
            result.paths = listPaths(result.function, approaches, options);
        }
        return results;
    }

private:
    void countWays(NodeId from, SparseSums<ByPathKind<int>>& counts) const
    {
        for (const Neighbour& function : m_graph.neighbours(from, NodeKind::Function))
            ++counts[function.node][PathKind::Description];
        for (const PathKind kind : {PathKind::Parameter, PathKind::History}) {
            for (const Neighbour& middle : m_graph.neighbours(from, middleOf(kind))) {
                for (const Neighbour& function : m_graph.neighbours(middle.node, NodeKind::Function))
                    ++counts[function.node][kind];
            }
        }
    }

    /// Those without a hop come first.
    std::vector<Approach> approachesFrom(std::span<const NodeId> concepts) const
    {
        std::vector<Approach> approaches;
        for (const NodeId start : concepts)
            approaches.push_back({start, start, 1});
        for (const NodeId start : concepts) {
            for (const Neighbour& next : m_graph.neighbours(start, NodeKind::Concept))
                approaches.push_back({start, next.node, next.weight()});
        }
        return approaches;
    }

    static int followed(const Ways& ways, const ByPathKind<bool>& follow)
    {
        int count = 0;
        for (const PathKind kind : metaPaths)
            count += follow[kind] ? ways.count[kind] : 0;
        return count;
    }

    /// Also counts the functions' own concepts on those paths, but for the query's.
    void sumPaths(std::span<const Approach> approaches, std::span<const NodeId> concepts,
                  const ByPathKind<bool>& follow, std::span<PathSums> sums) const
    {
        struct Arrivals {
            double count = 0;
            double weight = 0;
        };
        std::map<NodeId, Arrivals> arrivals;
        for (const Approach& approach : approaches) {
            Arrivals& at = arrivals[approach.end];
            at = {at.count + 1, at.weight + approach.weight};
        }
        for (const auto& [end, arrived] : arrivals) {
            const bool isOfQuery = std::ranges::find(concepts, end) != concepts.end();
            for (const Ways& ways : m_ways[end]) {
                const int count = followed(ways, follow);
                PathSums& sum = sums[ways.function];
                sum.count += arrived.count * count;
                for (const PathKind kind : metaPaths)
                    sum.weight[kind] += follow[kind] ? arrived.weight * ways.count[kind] : 0;
                sum.ownConcepts += count > 0 && !isOfQuery ? ways.count[PathKind::Description] : 0;
            }
        }
    }

    /// Counts, for each function, those of the query's concepts that start a path to it.
    void countStarts(std::span<const NodeId> concepts, const ByPathKind<bool>& follow, std::span<PathSums> sums) const
    {
        const auto bitOf = [&](NodeId start) {
            return std::uint64_t{1} << (std::ranges::find(concepts, start) - concepts.begin());
        };
        std::map<NodeId, std::uint64_t> startsOfEnd;
        for (const Approach& approach : approachesFrom(concepts))
            startsOfEnd[approach.end] |= bitOf(approach.start);
        std::vector<std::uint64_t> starts(m_functionCount);
        for (const auto& [end, bits] : startsOfEnd) {
            for (const Ways& ways : m_ways[end])
                starts[ways.function] |= followed(ways, follow) > 0 ? bits : 0;
        }
        for (int function = 0; function < m_functionCount; ++function)
            sums[function].queryConcepts += std::popcount(starts[function]);
        for (const NodeId start : concepts) {
            const std::uint64_t bit = bitOf(start);
            for (const Neighbour& function : m_graph.neighbours(start, NodeKind::Function))
                sums[function.node].ownConcepts += (starts[function.node] & bit) != 0 ? 1 : 0;
        }
    }

    ByPathKind<double> partsOf(int function, const PathSums& sums, const Reading& query) const
    {
        if (sums.count == 0)
            return {};
        const auto own = static_cast<double>(m_graph.neighbours(function, NodeKind::Concept).size());
        const double queryShare = sums.queryConcepts / static_cast<double>(query.concepts.size());
        const double ownShare = own == 0 ? 1 : sums.ownConcepts / own;
        ByPathKind<double> parts;
        for (const PathKind kind : metaPaths)
            parts[kind] = queryShare * ownShare * sums.weight[kind] / sums.count;
        return parts;
    }

    /// `approaches` stand strongest first.
    std::vector<Path> listPaths(int function, std::span<const Approach> approaches,
                                const RecommendOptions& options) const
    {
        std::vector<Path> paths;
        const auto isFull = [&] { return std::ssize(paths) >= options.paths; };
        for (auto approach = approaches.begin(); approach != approaches.end() && !isFull(); ++approach) {
            const auto found = std::ranges::equal_range(m_ways[approach->end], function, {}, &Ways::function);
            for (const PathKind kind : metaPaths) {
                if (found.empty() || found.front().count[kind] == 0 || !options.follow[kind])
                    continue;
                if (kind == PathKind::Description) {
                    paths.push_back(pathOf(kind, *approach, {function}));
                    continue;
                }
                const auto near = m_graph.neighbours(approach->end, middleOf(kind));
                for (const Neighbour& middle : m_graph.neighbours(function, middleOf(kind))) {
                    if (!isFull() && std::ranges::binary_search(near, middle.node, {}, &Neighbour::node))
                        paths.push_back(pathOf(kind, *approach, {middle.node, function}));
                }
            }
        }
        return paths;
    }

    Path pathOf(PathKind kind, const Approach& approach, std::initializer_list<NodeId> rest) const
    {
        Path path = {kind, {pathNode(m_graph, approach.start)}, approach.weight};
        if (approach.end != approach.start)
            path.nodes.push_back(pathNode(m_graph, approach.end));
        for (const NodeId id : rest)
            path.nodes.push_back(pathNode(m_graph, id));
        return path;
    }

    const Graph& m_graph;
    int m_functionCount;
    /// By node, each row by function.
    Ragged<Ways> m_ways;
};

} // namespace

std::unique_ptr<Ranker> makeTokterRanker(const ProjectIndex& index)
{
    return std::make_unique<TokterRanker>(index.graph);
}

} // namespace tl
