// Cases in which the match with a function's documentation should count more.

#include "core/recommend/signal.h"

namespace tl {
namespace {

/// The product of the `keywords` signal and a factor. It rests on the terms that the name and description have.
class BoostSignal : public Signal {
public:
    using Factor = float(const ProjectIndex& index, const Inquiry& inquiry, std::size_t candidate);

    BoostSignal(const ProjectIndex& index, Factor* factor) : m_index(index), m_factor(factor) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        const std::span<const float> matches = inquiry.row(m_keywords);
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = matches[at] > 0 ? matches[at] * m_factor(m_index, inquiry, at) : 0;
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        for (int at = 0; const QueryTerm& term : inquiry.query.terms) {
            for (const FieldMatch& match :
                 std::ranges::equal_range(m_index.functions.matches[term.id], function, {}, &FieldMatch::function)) {
                if (match.field == FunctionField::Text)
                    grounds.terms.push_back({at, term.strength * match.overlap});
            }
            ++at;
        }
    }

private:
    const ProjectIndex& m_index;
    Factor* m_factor;
    std::size_t m_keywords = placeOfSignal("keywords");
};

float verbAgreement(const ProjectIndex&, const Inquiry& inquiry, std::size_t candidate)
{
    static const std::size_t verb = placeOfSignal("verb");
    return inquiry.row(verb)[candidate];
}

/// The history cannot speak for a function that it has hardly used, so its documentation has to.
float newness(const ProjectIndex& index, const Inquiry& inquiry, std::size_t candidate)
{
    static const std::size_t keywords = placeOfSignal("keywords");
    const auto uses = static_cast<float>(index.steps.stepsUsing.lengthOf(inquiry.candidates[candidate]));
    return index.steps.size() == 0 ? 0 : inquiry.row(keywords)[candidate] / (1 + uses);
}

} // namespace

std::unique_ptr<Signal> makeVerbAndNameSignal(const ProjectIndex& index)
{
    return std::make_unique<BoostSignal>(index, verbAgreement);
}

std::unique_ptr<Signal> makeUnusedMatchSignal(const ProjectIndex& index)
{
    return std::make_unique<BoostSignal>(index, newness);
}

} // namespace tl
