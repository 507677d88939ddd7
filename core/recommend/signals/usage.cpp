// What the past steps with each of the query's terms used.

#include "core/recommend/candidates.h"
#include "core/recommend/signals/term_signal.h"

namespace tl {
namespace {

enum class VoteKind { Usage, Learned };

Ragged<Posting> postingsOfVotes(const ProjectIndex& index, VoteKind kind)
{
    Ragged<Posting> postings;
    std::vector<Posting> row;
    for (TermId term = 0; term < index.votes().size(); ++term) {
        const std::span<const TermVote> votes = index.votes()[term];
        row.clear();
        for (const TermVote& vote : kind == VoteKind::Learned ? learnedOf(votes) : votes)
            row.push_back({vote.function, kind == VoteKind::Learned ? vote.learned : vote.usage});
        std::ranges::sort(row, {}, &Posting::function);
        postings.addRow(row);
    }
    return postings;
}

/// The mean, over the query's words, of the root of the share of their steps that used the
/// function. Rare words count most.
class UsageSignal : public TermSignal {
public:
    explicit UsageSignal(const ProjectIndex& index)
        : TermSignal(postingsOfVotes(index, VoteKind::Usage), true), m_steps(index.steps)
    {
    }

private:
    std::vector<float> factorsOf(const ParsedQuery& query) const override
    {
        std::vector<float> factors;
        factors.reserve(query.terms.size());
        float total = 0;
        for (const QueryTerm& term : query.terms)
            total += factors.emplace_back(
                term.kind == TextTerm::Kind::Word ? historyStrengthOf(m_steps, term) * m_steps.idfOf(term.id) : 0);
        for (float& factor : factors)
            factor /= std::max(total, 1.0F);
        return factors;
    }

    const StepIndex& m_steps;
};

/// The root of the sum of the terms' learned votes.
class VoteSignal : public TermSignal {
public:
    explicit VoteSignal(const ProjectIndex& index)
        : TermSignal(postingsOfVotes(index, VoteKind::Learned), true), m_steps(index.steps)
    {
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        TermSignal::measure(inquiry, values);
        // The sign is as likely one way as the other, so a branch on it would be slow.
        for (float& value : values)
            value = std::sqrt((value + std::abs(value)) / 2);
    }

private:
    std::vector<float> factorsOf(const ParsedQuery& query) const override
    {
        std::vector<float> factors;
        factors.reserve(query.terms.size());
        float squares = 0;
        for (const QueryTerm& term : query.terms) {
            const float factor =
                factors.emplace_back(historyStrengthOf(m_steps, term) * voteScale(m_steps.idfOf(term.id)));
            squares += factor * factor;
        }
        const float scale = 1 / std::sqrt(std::max(squares, 1.0F));
        for (float& factor : factors)
            factor *= scale;
        return factors;
    }

    const StepIndex& m_steps;
};

} // namespace

std::unique_ptr<Signal> makeUsageSignal(const ProjectIndex& index)
{
    return std::make_unique<UsageSignal>(index);
}

std::unique_ptr<Signal> makeVotesSignal(const ProjectIndex& index)
{
    return std::make_unique<VoteSignal>(index);
}

} // namespace tl
