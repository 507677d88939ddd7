#pragma once

#include "core/recommend/answer.h"
#include "core/recommend/weights.h"

#include <span>

namespace tl {

/// The third stage of the `evidence` ranker: the candidates' weighted sums, and how far the best can be trusted.
class Scores {
public:
    /// `values` has a row for each signal, with a value for each candidate.
    Scores(std::span<const float> values, std::span<const double> weights);

    double of(int candidate) const { return m_totals[candidate]; }
    /// They sum to the score. The priors are shared among the kinds, in proportion.
    ByPathKind<double> partsOf(int candidate) const;
    /// The candidates that more than priors speak for, best first.
    std::vector<int> best(int top) const;

    /// What the chance that the best candidate is right is estimated from: a constant, the logarithm of its score
    /// without the priors, its lead over the second, the logarithm of its softmax share, `knownShare`, and how far that
    /// falls short of the usual. There must be a result.
    std::vector<float> confidenceClues(double knownShare) const;

private:
    std::vector<double> m_totals;
    std::vector<double> m_priors;
    ByPathKind<std::vector<double>> m_parts;
};

/// The logistic function of the weighted clues.
double chanceOf(std::span<const float> clues, std::span<const double> weights);
Confidence confidenceOf(double chance);

/// The results within this much of the best score are proposed together.
constexpr double proposalMargin = 1.0;
constexpr int mostProposed = 4;

} // namespace tl
