// A step often needs several functions, and past steps show which go together.

#include "core/recommend/ranker.h"
#include "core/recommend/signals/term_signal.h"

namespace tl {
namespace {

/// The root of the chance that a step which uses one of the likely candidates also uses this function.
class CompanionSignal : public Signal {
public:
    explicit CompanionSignal(const ProjectIndex& index) : m_index(index)
    {
        const StepIndex& steps = index.steps;
        SparseSums<float> together(index.functions.size());
        std::vector<Posting> row;
        for (int function = 0; function < index.functions.size(); ++function) {
            for (const int step : steps.stepsUsing[function]) {
                for (const StepUse& use : steps.uses[step]) {
                    if (use.function != function)
                        ++together[use.function];
                }
            }
            row.clear();
            const auto all = static_cast<float>(steps.stepsUsing.lengthOf(function) + smoothingCount);
            together.drain([&](int other, float count) { row.push_back({other, count / all}); });
            m_companions.addRow(row);
        }
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        std::vector<float> chances(m_index.functions.size());
        for (std::size_t at = 0; isLikely(inquiry, at); ++at) {
            for (const Posting& companion : m_companions[inquiry.candidates[at]])
                chances[companion.function] += inquiry.shares[at] * companion.value;
        }
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = std::sqrt(chances[inquiry.candidates[at]]);
    }

    /// The path passes the most similar step that used both.
    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        std::pair<float, int> strongest = {0, 0};
        for (std::size_t at = 0; isLikely(inquiry, at); ++at) {
            for (const Posting& companion : m_companions[inquiry.candidates[at]]) {
                if (companion.function == function)
                    strongest = std::max(strongest, {inquiry.shares[at] * companion.value, inquiry.candidates[at]});
            }
        }
        const StepIndex& steps = m_index.steps;
        std::vector<int> both;
        std::ranges::set_intersection(steps.stepsUsing[function], steps.stepsUsing[strongest.second],
                                      std::back_inserter(both));
        const int step = std::ranges::max(both, {}, [&](int each) { return inquiry.likeness[each]; });
        grounds.others.push_back(
            {{pathNode(m_index.graph, strongest.second), pathNode(m_index.graph, steps.useOf(step, function).node)},
             1});
    }

private:
    static bool isLikely(const Inquiry& inquiry, std::size_t candidate)
    {
        constexpr float leastShare = 0.02F;
        return candidate < inquiry.shares.size() && inquiry.shares[candidate] >= leastShare;
    }

    const ProjectIndex& m_index;
    /// By function.
    Ragged<Posting> m_companions;
};

} // namespace

std::unique_ptr<Signal> makeCompanionsSignal(const ProjectIndex& index)
{
    return std::make_unique<CompanionSignal>(index);
}

} // namespace tl
