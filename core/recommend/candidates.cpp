#include "core/recommend/candidates.h"

#include "core/recommend/weights.h"

#include <bit>

namespace tl {
namespace {

void compareWithPastSteps(const StepIndex& steps, Inquiry& inquiry)
{
    constexpr float leastLikeness = 0.1F;
    const ParsedQuery& query = inquiry.query;
    std::vector<std::pair<TermId, double>> written;
    written.reserve(query.terms.size());
    for (const QueryTerm& term : query.terms) {
        if (const double strength = historyStrengthOf(steps, term); strength > 0 && term.isWritten())
            written.emplace_back(term.id, strength);
    }
    inquiry.likeness = steps.likenessTo(written);
    // A loop without a branch is several times as quick here.
    inquiry.similarSteps.resize(inquiry.likeness.size());
    std::size_t count = 0;
    for (int step = 0; const float likeness : inquiry.likeness) {
        inquiry.similarSteps[count] = step++;
        count += likeness >= leastLikeness ? 1 : 0;
    }
    inquiry.similarSteps.resize(count);
}

void chooseCandidates(Inquiry& inquiry, std::span<const float> scores, int count)
{
    // The bits of a float that is not negative sort as the number does. Of equal scores, the first function wins.
    std::vector<std::uint64_t> order;
    order.reserve(scores.size());
    for (std::uint32_t function = 0; function < scores.size(); ++function) {
        if (inquiry.isMatched[function] != 0 && inquiry.query.mayList(static_cast<int>(function)))
            order.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(scores[function])} << 32 | ~function);
    }
    if (std::ssize(order) > count) {
        std::ranges::nth_element(order, order.begin() + count, std::greater());
        order.resize(count);
    }
    std::ranges::sort(order, std::greater());
    inquiry.candidates.reserve(order.size());
    inquiry.shares.reserve(order.size());
    float total = 0;
    for (const std::uint64_t entry : order) {
        const int function = inquiry.candidates.emplace_back(~static_cast<std::uint32_t>(entry));
        const bool isUsual = inquiry.shares.size() < usualCandidates;
        total += inquiry.shares.emplace_back(isUsual ? std::exp(scores[function] - scores[inquiry.candidates[0]]) : 0);
    }
    for (float& share : inquiry.shares)
        share /= total;
}

} // namespace

double historyStrengthOf(const StepIndex& steps, const QueryTerm& term)
{
    if (term.source == QueryTerm::Source::Abbreviation || steps.stepsWith.lengthOf(term.id) == 0)
        return 0;
    return term.strength / (1 + steps.stepsWith.lengthOf(term.origin));
}

CandidateFinder::CandidateFinder(const ProjectIndex& index)
    : m_index(index), m_isMade(signalTable().size()), m_made(signalTable().size())
{
}

const Signal& CandidateFinder::signal(std::size_t place) const
{
    std::call_once(m_isMade[place], [&] { m_made[place] = signalTable()[place].make(m_index); });
    return *m_made[place];
}

Inquiry CandidateFinder::inquire(const ParsedQuery& query, const RecommendOptions& options) const
{
    const std::span<const SignalEntry> table = signalTable();
    const bool hasContext = query.hasContext() && options.follow[PathKind::Context];
    std::vector<std::size_t> finding;
    std::vector<std::size_t> refining;
    finding.reserve(table.size());
    refining.reserve(table.size());
    for (std::size_t place = 0; place < table.size(); ++place) {
        if (table[place].kind == PathKind::Context ? hasContext : options.follow[table[place].kind])
            (table[place].role == SignalEntry::Role::Finds ? finding : refining).push_back(place);
    }

    const std::size_t functions = m_index.functions.size();
    Inquiry inquiry = {query};
    inquiry.isMatched.resize(functions);
    if (options.follow[PathKind::History])
        compareWithPastSteps(m_index.steps, inquiry);
    std::vector<float> found(finding.size() * functions);
    std::vector<float> scores(functions);
    for (std::size_t at = 0; at < finding.size(); ++at) {
        const std::span<float> values = std::span(found).subspan(at * functions, functions);
        signal(finding[at]).measure(inquiry, values);
        const auto weight = static_cast<float>(sharedWeights().of(hasContext).ofSignals[finding[at]]);
        for (std::size_t function = 0; function < functions; ++function)
            scores[function] += weight * values[function];
    }
    chooseCandidates(inquiry, scores, std::max(usualCandidates, options.top));

    const std::size_t count = inquiry.candidates.size();
    inquiry.values.resize(table.size() * count);
    for (std::size_t at = 0; at < finding.size(); ++at) {
        for (std::size_t candidate = 0; candidate < count; ++candidate)
            inquiry.values[finding[at] * count + candidate] = found[at * functions + inquiry.candidates[candidate]];
    }
    for (const std::size_t place : refining)
        signal(place).measure(inquiry, std::span(inquiry.values).subspan(place * count, count));
    return inquiry;
}

} // namespace tl
