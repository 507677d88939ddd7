#include "core/recommend/scorer.h"

#include "core/recommend/candidates.h"
#include "core/recommend/ranker.h"

#include <numeric>

namespace tl {
namespace {

/// A lead beyond this says no more.
constexpr double longestLead = 4;
/// That no function fits is a rival of every candidate, with this score. So a lone weak match is not trusted.
constexpr double scoreOfNothing = 2;
/// Most steps have more than this share of known words.
constexpr double usualKnownShare = 0.7;

constexpr double leastHigh = 0.85;
constexpr double leastMedium = 0.5;
constexpr double leastLow = 0.15;

} // namespace

Scores::Scores(std::span<const float> values, std::span<const double> weights)
    : m_totals(values.size() / weights.size()), m_priors(m_totals.size())
{
    const std::size_t count = m_totals.size();
    m_parts.values.fill(m_priors);
    for (std::size_t place = 0; const SignalEntry& entry : signalTable()) {
        std::vector<double>& sums = entry.role == SignalEntry::Role::Prior ? m_priors : m_parts[entry.kind];
        const double weight = weights[place];
        for (std::size_t candidate = 0; candidate < count && weight > 0; ++candidate)
            sums[candidate] += weight * values[place * count + candidate];
        ++place;
    }
    for (std::size_t candidate = 0; candidate < count; ++candidate) {
        for (const std::vector<double>& part : m_parts.values)
            m_totals[candidate] += part[candidate];
        if (m_totals[candidate] > 0)
            m_totals[candidate] += m_priors[candidate];
    }
}

ByPathKind<double> Scores::partsOf(int candidate) const
{
    ByPathKind<double> parts;
    for (const PathKind kind : allPathKinds)
        parts[kind] = m_parts[kind][candidate];
    const double scale = m_totals[candidate] / std::accumulate(parts.values.begin(), parts.values.end(), 0.0);
    for (double& part : parts.values)
        part *= scale;
    return parts;
}

std::vector<int> Scores::best(int top) const
{
    return placesOfBest(m_totals, top);
}

std::vector<float> Scores::confidenceClues(double knownShare) const
{
    const auto first = std::ranges::max_element(m_totals) - m_totals.begin();
    const double evidence = m_totals[first] - m_priors[first];
    double lead = std::min(longestLead, evidence - scoreOfNothing);
    float odds = std::exp(static_cast<float>(scoreOfNothing - evidence));
    for (int other = 0; other < std::min<int>(std::ssize(m_totals), usualCandidates); ++other) {
        const double gap = m_totals[first] - m_totals[other];
        if (other != first) {
            lead = std::min(lead, gap);
            odds += std::exp(static_cast<float>(-gap));
        }
    }
    return {1,
            static_cast<float>(std::log(evidence)),
            static_cast<float>(lead),
            -std::log1p(odds),
            static_cast<float>(knownShare),
            static_cast<float>(3 * std::min(0.0, knownShare - usualKnownShare))};
}

double chanceOf(std::span<const float> clues, std::span<const double> weights)
{
    return 1 / (1 + std::exp(-std::inner_product(clues.begin(), clues.end(), weights.begin(), 0.0)));
}

Confidence confidenceOf(double chance)
{
    using enum Confidence;
    return chance >= leastHigh ? High : chance >= leastMedium ? Medium : chance >= leastLow ? Low : None;
}

} // namespace tl
