// TOKTER's score, from counts and sums of its path instances: a real graph has too many to list.

#include "core/recommend/ranker.h"

#include <bit>
#include <numeric>

namespace tl {
namespace {

/// Query concepts are tracked as bits, this many at a time.
constexpr std::size_t conceptsAtOnce = 64;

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

/// The approaches that end at one concept.
struct Arrival {
    NodeId end = 0;
    bool isOfQuery = false;
    double count = 0;
    double weight = 0;
    /// A bit for each tracked concept of the query that starts one.
    std::uint64_t starts = 0;
};

/// The path instances that end at one function.
struct PathSums {
    double count = 0;
    ByPathKind<double> weight;
    /// As Arrival::starts.
    std::uint64_t starts = 0;
    /// ndl(Q, P) and ndl(TF, P).
    int queryConcepts = 0;
    int ownConcepts = 0;
};

NodeKind middleOf(PathKind kind)
{
    return kind == PathKind::Parameter ? NodeKind::Parameter : NodeKind::Step;
}

class TokterRanker : public FixedRanker {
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

    std::vector<Recommendation> rank(const ParsedQuery& query, const RecommendOptions& options) const override
    {
        std::vector<Approach> approaches = approachesFrom(query.concepts);
        const std::vector<PathSums> sums = sumPaths(approaches, query.concepts, options.follow);
        std::vector<double> scores(m_functionCount);
        for (int function = 0; function < m_functionCount; ++function) {
            const ByPathKind<double> parts = partsOf(function, sums[function], query, options);
            scores[function] = std::accumulate(parts.values.begin(), parts.values.end(), 0.0);
        }
        std::vector<Recommendation> results = bestScoring(std::move(scores), query, options.top);
        if (options.paths > 0)
            std::ranges::stable_sort(approaches, std::greater(), &Approach::weight);
        for (Recommendation& result : results) {
            result.parts = partsOf(result.function, sums[result.function], query, options);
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
        return follow[PathKind::Description] * ways.count[PathKind::Description] +
               follow[PathKind::Parameter] * ways.count[PathKind::Parameter] +
               follow[PathKind::History] * ways.count[PathKind::History];
    }

    /// Each concept at which approaches end, once. `tracked` are those of the query's `concepts` that get a bit.
    static std::vector<Arrival> arrivalsOf(std::span<const Approach> approaches, std::span<const NodeId> concepts,
                                           std::span<const NodeId> tracked)
    {
        std::vector<Arrival> arrivals;
        KeyMap<int> places(approaches.size());
        for (const Approach& approach : approaches) {
            const int place = places.insert(approach.end + 1, static_cast<int>(arrivals.size()));
            if (place == std::ssize(arrivals))
                arrivals.push_back({approach.end, std::ranges::find(concepts, approach.end) != concepts.end()});
            ++arrivals[place].count;
            arrivals[place].weight += approach.weight;
            if (const auto start = std::ranges::find(tracked, approach.start); start != tracked.end())
                arrivals[place].starts |= std::uint64_t{1} << (start - tracked.begin());
        }
        return arrivals;
    }

    /// Also counts the functions' own concepts on those paths, but for the query's.
    std::vector<PathSums> sumArrivals(std::span<const Arrival> arrivals, const ByPathKind<bool> follow) const
    {
        std::vector<PathSums> sums(m_functionCount);
        for (const Arrival arrived : arrivals) {
            for (const Ways& ways : m_ways[arrived.end]) {
                const int count = followed(ways, follow);
                if (count == 0)
                    continue;
                PathSums& sum = sums[ways.function];
                sum.count += arrived.count * count;
                sum.starts |= arrived.starts;
                sum.weight[PathKind::Description] += arrived.weight * ways.count[PathKind::Description];
                sum.weight[PathKind::Parameter] += arrived.weight * ways.count[PathKind::Parameter];
                sum.weight[PathKind::History] += arrived.weight * ways.count[PathKind::History];
                sum.ownConcepts += arrived.isOfQuery ? 0 : ways.count[PathKind::Description];
            }
        }
        return sums;
    }

    /// The sums of all paths, with the query's concepts that start one counted in.
    std::vector<PathSums> sumPaths(std::span<const Approach> approaches, std::span<const NodeId> concepts,
                                   const ByPathKind<bool>& follow) const
    {
        std::vector<PathSums> sums(m_functionCount);
        for (std::size_t first = 0; first < concepts.size(); first += conceptsAtOnce) {
            const auto tracked = concepts.subspan(first, std::min(concepts.size() - first, conceptsAtOnce));
            const std::vector<PathSums> found = sumArrivals(arrivalsOf(approaches, concepts, tracked), follow);
            if (first == 0)
                sums = found;
            for (int function = 0; function < m_functionCount; ++function)
                sums[function].queryConcepts += std::popcount(found[function].starts);
            for (std::size_t bit = 0; bit < tracked.size(); ++bit) {
                for (const Neighbour& function : m_graph.neighbours(tracked[bit], NodeKind::Function))
                    sums[function.node].ownConcepts += static_cast<int>(found[function.node].starts >> bit & 1);
            }
        }
        return sums;
    }

    ByPathKind<double> partsOf(int function, const PathSums& sums, const ParsedQuery& query,
                               const RecommendOptions& options) const
    {
        if (sums.count == 0)
            return {};
        const auto own = static_cast<double>(m_graph.neighbours(function, NodeKind::Concept).size());
        const double queryShare = sums.queryConcepts / static_cast<double>(query.concepts.size());
        const double ownShare = own == 0 ? 1 : sums.ownConcepts / own;
        ByPathKind<double> parts;
        for (const PathKind kind : metaPaths)
            parts[kind] = options.follow[kind] ? queryShare * ownShare * sums.weight[kind] / sums.count : 0;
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
