// Okapi BM25 over a function's name and description, as a share of the best function's.

#include "core/recommend/bm25.h"
#include "core/recommend/signals/term_signal.h"

namespace tl {
namespace {

Ragged<Posting> keywordPostings(const ProjectIndex& index)
{
    const Bm25 bm25(index);
    std::vector<std::pair<int, Posting>> entries;
    for (const auto& [key, scores] : bm25.scores) {
        const TermId term = index.vocabulary.findKey(key);
        for (const auto& [function, score] : scores) {
            if (term != unknownTerm)
                entries.emplace_back(term, Posting{function, static_cast<float>(score)});
        }
    }
    return Ragged<Posting>::grouped(entries);
}

class KeywordSignal : public TermSignal {
public:
    explicit KeywordSignal(const ProjectIndex& index) : TermSignal(keywordPostings(index), false) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        // So that the best of some poor matches stays poor.
        constexpr float slack = 3;
        TermSignal::measure(inquiry, values);
        float best = 0;
        for (const float value : values)
            best = std::max(best, value);
        const float scale = 1 / (best + slack);
        for (float& value : values)
            value *= scale;
    }

private:
    std::vector<float> factorsOf(const ParsedQuery& query) const override
    {
        std::vector<float> factors;
        factors.reserve(query.terms.size());
        for (const QueryTerm& term : query.terms)
            factors.push_back(static_cast<float>(term.strength));
        return factors;
    }
};

} // namespace

std::unique_ptr<Signal> makeKeywordsSignal(const ProjectIndex& index)
{
    return std::make_unique<KeywordSignal>(index);
}

} // namespace tl
