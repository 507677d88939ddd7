#pragma once

#include "core/recommend/candidates.h"
#include "core/recommend/path_collector.h"

namespace tl {

/// The last stage of the `evidence` ranker: it divides a result's score among paths that a person can read.
class Explainer {
public:
    /// It keeps `mostPaths` for each result. All that it refers to outlives it.
    Explainer(const ProjectIndex& index, const CandidateFinder& finder, const Inquiry& inquiry,
              std::span<const double> weights, int mostPaths);

    /// Fills in the paths of a result that has its score, and what each signal adds.
    void explain(int candidate, Recommendation& result);

private:
    void share(std::size_t signal, int function, double credit);
    void addWhole(Path path, bool isMinor);
    void passOnMinorCredit(Recommendation& result);
    void throughParameters(int function, std::span<const TermCredit> credits);
    void throughPastSteps(int function, std::span<const TermCredit> credits);

    const ProjectIndex& m_index;
    const CandidateFinder& m_finder;
    const Inquiry& m_inquiry;
    std::span<const double> m_weights;
    PathCollector m_paths;
    /// By term: whether it has only stop words.
    std::vector<bool> m_isMinor;
    /// Of the result at hand: each term's credit, and the paths whose stops the signals named.
    ByPathKind<std::vector<double>> m_credits;
    std::vector<Path> m_whole;
    /// Those of its paths that pass a stop word.
    std::vector<Path> m_minorWhole;
};

} // namespace tl
