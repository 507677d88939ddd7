// The past steps that are most like the query.

#include "core/recommend/candidates.h"

namespace tl {
namespace {

/// A signal that rests on the terms which the query shares with the nearest step that used the function.
class PastStepSignal : public Signal {
public:
    explicit PastStepSignal(const ProjectIndex& index) : m_steps(index.steps) {}

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        const int nearest = nearestUsing(inquiry, function);
        for (int at = 0; at < std::ssize(inquiry.query.terms); ++at) {
            const QueryTerm& term = inquiry.query.terms[at];
            const double weight = historyStrengthOf(m_steps, term) * m_steps.idfOf(term.id) * m_steps.idfOf(term.id);
            if (weight > 0 && term.isWritten() && std::ranges::binary_search(m_steps.terms[nearest], term.id))
                grounds.terms.push_back({at, weight});
        }
    }

protected:
    int nearestUsing(const Inquiry& inquiry, int function) const
    {
        return std::ranges::max(m_steps.stepsUsing[function], {}, [&](int step) { return inquiry.likeness[step]; });
    }

    const StepIndex& m_steps;
};

/// The likeness of the most similar step that used the function.
class NearestSignal : public PastStepSignal {
public:
    using PastStepSignal::PastStepSignal;

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        for (const int step : inquiry.similarSteps) {
            for (const StepUse& use : m_steps.uses[step])
                values[use.function] = std::max(values[use.function], inquiry.likeness[step]);
        }
    }
};

/// The root of the function's share of a vote in which each similar step has its likeness to the fourth power.
class NeighboursSignal : public PastStepSignal {
public:
    using PastStepSignal::PastStepSignal;

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        float total = 0.01F;
        for (const int step : inquiry.similarSteps) {
            const float squared = inquiry.likeness[step] * inquiry.likeness[step];
            const float weight = squared * squared * m_steps.weights[step];
            total += weight;
            for (const StepUse& use : m_steps.uses[step])
                values[use.function] += weight * use.share;
        }
        const float scale = 1 / total;
        for (float& value : values)
            value = std::sqrt(value * scale);
    }
};

/// The share of the occurrences of this very step that used the function. It puts a recorded answer first.
class SameStepSignal : public PastStepSignal {
public:
    using PastStepSignal::PastStepSignal;

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        constexpr float sameLikeness = 0.8F;
        if (!inquiry.query.unknownWords.isEmpty())
            return;
        const auto ownTerms = std::ranges::count(inquiry.query.terms, QueryTerm::Source::Own, &QueryTerm::source);
        const auto isSameWord = [&](int step, const QueryTerm& term) {
            return term.source != QueryTerm::Source::Own || std::ranges::binary_search(m_steps.terms[step], term.id);
        };
        for (std::size_t at = 0; at < values.size(); ++at) {
            if (inquiry.row(m_nearest)[at] < sameLikeness)
                continue;
            const int step = nearestUsing(inquiry, inquiry.candidates[at]);
            if (m_steps.terms.lengthOf(step) == ownTerms &&
                std::ranges::all_of(inquiry.query.terms, [&](const QueryTerm& term) { return isSameWord(step, term); }))
                values[at] = m_steps.useOf(step, inquiry.candidates[at]).share;
        }
    }

private:
    std::size_t m_nearest = placeOfSignal("nearest");
};

} // namespace

std::unique_ptr<Signal> makeNearestSignal(const ProjectIndex& index)
{
    return std::make_unique<NearestSignal>(index);
}

std::unique_ptr<Signal> makeNeighboursSignal(const ProjectIndex& index)
{
    return std::make_unique<NeighboursSignal>(index);
}

std::unique_ptr<Signal> makeSameStepSignal(const ProjectIndex& index)
{
    return std::make_unique<SameStepSignal>(index);
}

} // namespace tl
