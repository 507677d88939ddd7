// The earlier steps of the query's own file.

#include "core/recommend/signal.h"

#include <numeric>

namespace tl {
namespace {

/// Each earlier step gives its functions a weight. A function has the sum or the greatest of its weights.
class EarlierStepSignal : public Signal {
public:
    enum class Keeps { Sum, Greatest };
    /// By earlier step.
    using Weigh = std::vector<float>(std::span<const EarlierStep> earlier);

    EarlierStepSignal(const ProjectIndex&, Keeps keeps, Weigh* weigh) : m_keeps(keeps), m_weigh(weigh) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        // A step that shares only a minor word with the query makes no candidate.
        constexpr float tellingLikeness = 0.15F;
        const std::vector<float> weights = m_weigh(inquiry.query.earlier);
        const bool matchesAny = std::ranges::count(inquiry.isMatched, 1) > 0;
        for (std::size_t at = 0; const EarlierStep& step : inquiry.query.earlier) {
            for (const int function : step.functions) {
                float& value = values[function];
                const float weight = weights[at] * step.trust;
                value = m_keeps == Keeps::Sum ? value + weight : std::max(value, weight);
                if (matchesAny || step.likeness >= tellingLikeness)
                    inquiry.isMatched[function] = 1;
            }
            ++at;
        }
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        const std::vector<float> weights = m_weigh(inquiry.query.earlier);
        for (std::size_t at = 0; at < weights.size(); ++at) {
            const EarlierStep& step = inquiry.query.earlier[at];
            if (weights[at] > 0 && std::ranges::count(step.functions, function) > 0)
                grounds.others.push_back({{{step.text}}, weights[at] * step.trust});
        }
        if (m_keeps == Keeps::Greatest)
            grounds.others = {std::ranges::max(grounds.others, {}, &Grounds::Elsewhere::weight)};
    }

private:
    Keeps m_keeps;
    Weigh* m_weigh;
};

std::vector<float> byLikeness(std::span<const EarlierStep> earlier)
{
    std::vector<float> weights(earlier.size());
    std::ranges::transform(earlier, weights.begin(), &EarlierStep::likeness);
    return weights;
}

/// With `slack`, weights that are all faint share less than a whole vote.
std::vector<float> sharesOf(std::vector<float> weights, float slack)
{
    const float total = std::accumulate(weights.begin(), weights.end(), slack);
    for (float& weight : weights)
        weight /= total;
    return weights;
}

std::vector<float> byShareOfVote(std::span<const EarlierStep> earlier)
{
    std::vector<float> weights = byLikeness(earlier);
    for (float& weight : weights)
        weight *= weight;
    return sharesOf(std::move(weights), 0.1F);
}

std::vector<float> byRecency(std::span<const EarlierStep> earlier)
{
    std::vector<float> weights;
    weights.reserve(earlier.size());
    for (std::size_t back = earlier.size(); back > 0; --back)
        weights.push_back(1 / std::sqrt(static_cast<float>(back)));
    return weights;
}

/// Steps that start with the query's verb, the latest most.
std::vector<float> byOpening(std::span<const EarlierStep> earlier)
{
    std::vector<float> weights = byRecency(earlier);
    for (std::size_t at = 0; at < earlier.size(); ++at)
        weights[at] *= earlier[at].opensAlike ? 1 : 0;
    return sharesOf(std::move(weights), 0.3F);
}

/// Similar steps that came after the same functions as the query does. A file's cases often repeat one pattern.
std::vector<float> byPattern(std::span<const EarlierStep> earlier)
{
    std::vector<float> weights(earlier.size());
    for (std::size_t at = 1; at < earlier.size() && earlier.back().isOfSameCase; ++at) {
        if (std::ranges::is_permutation(earlier[at - 1].functions, earlier.back().functions))
            weights[at] = earlier[at].likeness;
    }
    return sharesOf(std::move(weights), 0.2F);
}

std::vector<float> allAlike(std::span<const EarlierStep> earlier)
{
    return std::vector<float>(earlier.size(), 1);
}

/// That the file uses a function says most where the rest of the history seldom does.
class RareInFileSignal : public EarlierStepSignal {
public:
    explicit RareInFileSignal(const ProjectIndex& index)
        : EarlierStepSignal(index, Keeps::Greatest, allAlike), m_steps(index.steps)
    {
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        EarlierStepSignal::measure(inquiry, values);
        for (int function = 0; function < std::ssize(values); ++function) {
            if (values[function] > 0)
                values[function] /= std::sqrt(static_cast<float>(1 + m_steps.stepsUsing.lengthOf(function)));
        }
    }

private:
    const StepIndex& m_steps;
};

} // namespace

std::unique_ptr<Signal> makeFileVoteSignal(const ProjectIndex& index)
{
    return std::make_unique<EarlierStepSignal>(index, EarlierStepSignal::Keeps::Sum, byShareOfVote);
}

std::unique_ptr<Signal> makeFileNearestSignal(const ProjectIndex& index)
{
    return std::make_unique<EarlierStepSignal>(index, EarlierStepSignal::Keeps::Greatest, byLikeness);
}

std::unique_ptr<Signal> makeFileRecentSignal(const ProjectIndex& index)
{
    return std::make_unique<EarlierStepSignal>(index, EarlierStepSignal::Keeps::Greatest, byRecency);
}

std::unique_ptr<Signal> makeFileOpeningSignal(const ProjectIndex& index)
{
    return std::make_unique<EarlierStepSignal>(index, EarlierStepSignal::Keeps::Sum, byOpening);
}

std::unique_ptr<Signal> makeFilePatternSignal(const ProjectIndex& index)
{
    return std::make_unique<EarlierStepSignal>(index, EarlierStepSignal::Keeps::Sum, byPattern);
}

std::unique_ptr<Signal> makeFileRareSignal(const ProjectIndex& index)
{
    return std::make_unique<RareInFileSignal>(index);
}

} // namespace tl
