#include "core/recommend/votes.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/corpus/digest.h"

#include <array>
#include <cstring>
#include <numeric>

namespace tl {
namespace {

constexpr int learners = 2;
constexpr int passes = 3;
constexpr float firstRate = 0.4F;
constexpr std::uint64_t orderSeed = 1;

Ragged<TermVote> countUsage(const StepIndex& steps, int functionCount)
{
    Ragged<TermVote> votes;
    SparseSums<double> used(functionCount);
    std::vector<TermVote> row;
    for (TermId term = 0; term < steps.stepsWith.size(); ++term) {
        double all = smoothingCount;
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
/// No function's votes depend on another's, so each learner takes a share of the functions.
class VoteLearner {
public:
    VoteLearner(const StepIndex& steps, const Ragged<TermVote>& votes, int functionCount, int share)
        : m_steps(steps), m_share(share), m_sums((functionCount / learners / blockSize + 1) * blockSize),
          m_wanted(m_sums.size())
    {
        std::vector<Weight> row;
        for (TermId term = 0; term < votes.size(); ++term) {
            m_scales.push_back(static_cast<float>(voteScale(steps.idfOf(term))));
            row.clear();
            for (const TermVote& vote : learnedOf(votes[term])) {
                if (vote.function % learners == share)
                    row.push_back({vote.function / learners});
            }
            m_weights.addRow(row);
        }
        gatherRows();
    }

    void learn()
    {
        std::vector<int> order(m_steps.size());
        std::iota(order.begin(), order.end(), 0);
        Random random(orderSeed);
        const int updates = passes * m_steps.size();
        for (int left = updates; left > 0;) {
            random.shuffle(order);
            for (const int step : order)
                learnFrom(step, firstRate * static_cast<float>(left--) / static_cast<float>(updates));
        }
    }

    void writeTo(Ragged<TermVote>& votes) const
    {
        for (TermId term = 0; term < votes.size(); ++term) {
            const Weight* weight = m_weights[term].data();
            for (TermVote& vote : learnedOf(votes[term])) {
                if (vote.function % learners == m_share)
                    vote.learned = (weight++)->value;
            }
        }
    }

private:
    static constexpr std::size_t blockSize = 8;
    static constexpr std::size_t denseFactor = 4;

    struct Weight {
        /// Its place among this learner's functions.
        int function = 0;
        float value = 0;
    };

    /// The weights of one of a step's terms, and the term's length in the step's unit vector.
    using Row = std::pair<std::span<Weight>, float>;

    void gatherRows()
    {
        std::vector<Row> rows;
        for (int step = 0; step < m_steps.size(); ++step) {
            float squares = 0;
            for (const TermId term : m_steps.terms[step])
                squares += m_scales[term] * m_scales[term];
            const float length = std::sqrt(squares);
            rows.clear();
            for (const TermId term : m_steps.terms[step]) {
                if (m_weights.lengthOf(term) > 0)
                    rows.emplace_back(m_weights[term], m_scales[term] / length);
            }
            m_rows.addRow(rows);
        }
    }

    void learnFrom(int step, float rate)
    {
        const std::span<const Row> rows = m_rows[step];
        std::size_t touched = 0;
        for (const auto& [weights, scale] : rows) {
            touched += weights.size();
            for (const Weight& weight : weights)
                m_sums[weight.function] += scale * weight.value;
        }

        for (const StepUse& use : m_steps.uses[step]) {
            if (use.function % learners == m_share)
                m_wanted[use.function / learners] = use.share;
        }
        // Where a step has about as many weights as there are functions, one sweep over the functions is quicker.
        if (m_sums.size() <= denseFactor * touched)
            updateDensely(rows, rate);
        else
            updateSparsely(rows, rate);
        for (const StepUse& use : m_steps.uses[step])
            m_wanted[use.function / learners] = 0;
    }

    static float errorOf(float wanted, float sum) { return wanted - std::min(1.0F, std::max(0.0F, sum)); }

    void updateDensely(std::span<const Row> rows, float rate)
    {
        // Blocks of a fixed size let the compiler use vector instructions.
        for (std::size_t first = 0; first < m_sums.size(); first += blockSize) {
            std::array<float, blockSize> errors{};
            for (std::size_t at = 0; at < blockSize; ++at)
                errors[at] = errorOf(m_wanted[first + at], m_sums[first + at]);
            std::ranges::copy(errors, &m_sums[first]);
        }
        for (const auto& [weights, scale] : rows) {
            const float stride = rate * scale;
            for (Weight& weight : weights)
                weight.value += stride * m_sums[weight.function];
        }
        std::ranges::fill(m_sums, 0.0F);
    }

    void updateSparsely(std::span<const Row> rows, float rate)
    {
        for (const auto& [weights, scale] : rows) {
            const float stride = rate * scale;
            for (Weight& weight : weights)
                weight.value += stride * errorOf(m_wanted[weight.function], m_sums[weight.function]);
        }
        for (const auto& [weights, scale] : rows) {
            for (const Weight& weight : weights)
                m_sums[weight.function] = 0;
        }
    }

    const StepIndex& m_steps;
    int m_share;
    /// By term.
    Ragged<Weight> m_weights;
    std::vector<float> m_scales;
    /// By this learner's functions.
    std::vector<float> m_sums;
    std::vector<float> m_wanted;
    /// By step.
    Ragged<Row> m_rows;
};

/// The saved form is the learned values, as they lie in memory, and then this hash of them and of all that learning
/// depends on. Raise the version with every change to the learning.
QByteArray checksumOf(const QByteArray& values, const StepIndex& steps)
{
    constexpr int version = 1;
    const auto bytesOf = [](const auto& items) {
        const auto bytes = std::as_bytes(std::span(items));
        return QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    };
    Digest digest;
    digest.add(version, values, bytesOf(steps.weights));
    for (int step = 0; step < steps.size(); ++step)
        digest.add(bytesOf(steps.terms[step]), bytesOf(steps.uses[step]));
    return digest.result();
}

void forEachLearned(Ragged<TermVote>& votes, const auto& visit)
{
    for (TermId term = 0; term < votes.size(); ++term) {
        for (TermVote& vote : learnedOf(votes[term]))
            visit(vote.learned);
    }
}

} // namespace

Votes learnVotes(const StepIndex& steps, int functionCount, const QByteArray& saved)
{
    Votes votes{countUsage(steps, functionCount), {}};
    qsizetype size = 0;
    forEachLearned(votes.byTerm, [&](float) { size += sizeof(float); });
    if (saved.size() > size && saved.sliced(size) == checksumOf(saved.first(size), steps)) {
        const char* next = saved.constData();
        forEachLearned(votes.byTerm, [&](float& value) {
            std::memcpy(&value, std::exchange(next, next + sizeof value), sizeof value);
        });
        return votes;
    }
    parallelFor(learners, [&](std::size_t share) {
        VoteLearner learner(steps, votes.byTerm, functionCount, static_cast<int>(share));
        learner.learn();
        learner.writeTo(votes.byTerm);
    });
    votes.toSave.resize(size);
    char* next = votes.toSave.data();
    forEachLearned(votes.byTerm,
                   [&](float value) { std::memcpy(std::exchange(next, next + sizeof value), &value, sizeof value); });
    votes.toSave += checksumOf(votes.toSave, steps);
    return votes;
}

} // namespace tl
