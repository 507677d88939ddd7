#pragma once

#include "core/recommend/parsed_query.h"

namespace tl {

/// What one of the query's terms gave.
struct TermCredit {
    /// A place in ParsedQuery::terms.
    int term = 0;
    double weight = 0;
};

/// "that the route is" becomes "route".
Tokens withoutStopWordsAtEnds(Tokens tokens);

/// Turns the terms' credits into paths that a person can read, and keeps the strongest.
/// Where a text has "static route", the credits of "static" and "route" are on that one path.
class PathCollector {
public:
    /// Keeps `limit` paths a function.
    PathCollector(const ProjectIndex& index, const ParsedQuery& query, int limit);

    /// Adds the paths to one text: the function's own, or that of a parameter or step `via`.
    void add(PathKind kind, std::optional<NodeId> via, std::span<const TermCredit> credits);
    /// Adds a path as it is. It lacks only the function at its end.
    void add(Path path);
    /// The stops by which a path leaves the query for one of its terms.
    std::vector<PathNode> nodesOf(const QueryTerm& term) const;

    /// A path that weighs no more than this would not be kept.
    double threshold() const { return std::ssize(m_kept) < m_limit ? 0 : m_kept.front().weight; }

    /// The paths that were kept, strongest first, as leading to `function`. The collector starts again.
    std::vector<Path> take(int function);

private:
    struct Kept {
        double weight = 0;
        PathKind kind = PathKind::Description;
        /// A place in ParsedQuery::terms, or in m_whole.
        int start = 0;
        std::optional<NodeId> via = {};
        bool isWhole = false;
    };

    void keep(const Kept& path);

    const ProjectIndex& m_index;
    const ParsedQuery& m_query;
    int m_limit;
    /// By term: the others that it may be shown as, the fittest first.
    Ragged<int> m_hosts;
    /// By term.
    std::vector<char> m_isPresent;
    SparseSums<double> m_sums;
    std::vector<Path> m_whole;
    /// A heap with the weakest first.
    std::vector<Kept> m_kept;
};

} // namespace tl
