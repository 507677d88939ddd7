#include "core/recommend/votes.h"

#include "core/base/random.h"

#include <numeric>

namespace tl {
namespace {

constexpr int passes = 3;
constexpr float firstRate = 0.4F;
constexpr std::uint64_t orderSeed = 1;

Ragged<TermVote> countUsage(const StepIndex& steps, int functionCount)
{
    Ragged<TermVote> votes;
    SparseSums<double> used(functionCount);
    std::vector<TermVote> row;
    for (TermId term = 0; term < steps.stepsWith.size(); ++term) {
        double all = doubtingSteps;
        for (const int step : steps.stepsWith[term]) {
            all += steps.weights[step];
            for (const StepUse& use : steps.uses[step])
                used[use.function] += steps.weights[step] * use.share;
        }
        row.clear();
        used.drain([&](int function, double sum) {
            row.push_back({function, static_cast<float>(std::sqrt(sum / all))});
        });
        std::ranges::sort(row, std::greater(),
                          [](const TermVote& vote) { return std::pair(vote.usage, -vote.function); });
        votes.addRow(row);
    }
    return votes;
}

/// Stochastic gradient descent on the squared error of a sum that is held between 0 and 1.
class VoteLearner {
public:
    VoteLearner(const StepIndex& steps, Ragged<TermVote>& votes, int functionCount)
        : m_steps(steps), m_votes(votes), m_sums(functionCount), m_wanted(functionCount)
    {
        for (TermId term = 0; term < votes.size(); ++term)
            m_scales.push_back(static_cast<float>(voteScale(steps.idfOf(term))));
    }

    void learnFrom(int step, float rate)
    {
        m_rows.clear();
        float squares = 0;
        for (const TermId term : m_steps.terms[step]) {
            const std::span<TermVote> votes = m_votes[term];
            m_rows.push_back({votes.first(std::min(votes.size(), learnedVotes)), m_scales[term]});
            squares += m_scales[term] * m_scales[term];
        }
        for (auto& [votes, scale] : m_rows) {
            scale /= std::sqrt(squares);
            for (const TermVote& vote : votes)
                m_sums[vote.function] += scale * vote.learned;
        }
        for (const StepUse& use : m_steps.uses[step])
            m_wanted[use.function] = use.share;
        for (const auto& [votes, scale] : m_rows) {
            const float stride = rate * scale;
            for (TermVote& vote : votes)
                vote.learned +=
                    stride * (m_wanted[vote.function] - std::min(1.0F, std::max(0.0F, m_sums[vote.function])));
        }
        for (const StepUse& use : m_steps.uses[step])
            m_wanted[use.function] = 0;
        std::ranges::fill(m_sums, 0.0F);
    }

private:
    const StepIndex& m_steps;
    Ragged<TermVote>& m_votes;
    std::vector<float> m_scales;
    std::vector<float> m_sums;
    std::vector<float> m_wanted;
    std::vector<std::pair<std::span<TermVote>, float>> m_rows;
};

} // namespace

Ragged<TermVote> learnVotes(const StepIndex& steps, int functionCount)
{
    Ragged<TermVote> votes = countUsage(steps, functionCount);
    VoteLearner learner(steps, votes, functionCount);
    std::vector<int> order(steps.size());
    std::iota(order.begin(), order.end(), 0);
    Random random(orderSeed);
    const int lessons = passes * steps.size();
    for (int left = lessons; left > 0;) {
        random.shuffle(order);
        for (const int step : order)
            learner.learnFrom(step, firstRate * static_cast<float>(left--) / static_cast<float>(lessons));
    }
    return votes;
}

} // namespace tl
