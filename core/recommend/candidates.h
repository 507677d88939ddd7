#pragma once

#include "core/recommend/signal.h"

#include <mutex>

namespace tl {

/// So many candidates are scored, unless more results are asked for.
constexpr int usualCandidates = 40;

/// The first two stages of the `evidence` ranker: it finds a query's candidates, and measures each by every signal.
/// Neither depends on what a project has learned. Threads may share it.
class CandidateFinder {
public:
    /// The index outlives it.
    explicit CandidateFinder(const ProjectIndex& index);

    /// The result refers to `query`.
    Inquiry inquire(const ParsedQuery& query, const RecommendOptions& options = {}) const;

    /// Each is made when it is first needed.
    const Signal& signal(std::size_t place) const;

private:
    const ProjectIndex& m_index;
    mutable std::vector<std::once_flag> m_isMade;
    mutable std::vector<std::unique_ptr<Signal>> m_made;
};

/// What a term counts for in the history. An expansion counts less as more past steps use the word that it comes from.
double historyStrengthOf(const StepIndex& steps, const QueryTerm& term);

} // namespace tl
