#pragma once

#include "core/recommend/signal.h"

namespace tl {

/// What a term says for a function.
struct Posting {
    int function = 0;
    float value = 0;
};

/// A signal that finds functions by a sum over the query's terms: each term's factor times its posting.
class TermSignal : public Signal {
public:
    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        const std::vector<float> factors = factorsOf(inquiry.query);
        char* isMatched = inquiry.isMatched.data();
        for (std::size_t at = 0; at < factors.size(); ++at) {
            const QueryTerm& term = inquiry.query.terms[at];
            const float factor = factors[at];
            if (factor <= 0)
                continue;
            const std::span<const Posting> postings = m_postings[term.id];
            const char marks = m_matches && term.isTelling ? 1 : 0;
            for (const Posting posting : postings) {
                values[posting.function] += factor * posting.value;
                isMatched[posting.function] |= marks;
            }
        }
    }

    /// Postings that speak against the function are taken out of the others, in proportion.
    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        const std::vector<float> factors = factorsOf(inquiry.query);
        for (int at = 0; at < std::ssize(factors); ++at) {
            const std::span<const Posting> postings = m_postings[inquiry.query.terms[at].id];
            const auto found = std::ranges::lower_bound(postings, function, {}, &Posting::function);
            if (found != postings.end() && found->function == function && factors[at] * found->value > 0)
                grounds.terms.push_back({at, factors[at] * found->value});
        }
    }

protected:
    /// The postings are by term, and in order of function. If it `matches`, a telling term makes its functions
    /// candidates.
    TermSignal(Ragged<Posting> postings, bool matches) : m_postings(std::move(postings)), m_matches(matches) {}

    /// By place in ParsedQuery::terms.
    virtual std::vector<float> factorsOf(const ParsedQuery& query) const = 0;
    int postingCount(TermId term) const { return m_postings.lengthOf(term); }

private:
    Ragged<Posting> m_postings;
    bool m_matches;
};

} // namespace tl
