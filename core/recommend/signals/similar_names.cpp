// Functions that are named like others: like those of the query's case, or like the likely candidates.

#include "core/recommend/ranker.h"
#include "core/recommend/signals/term_signal.h"

namespace tl {
namespace {

/// Each of some functions lends its weight to the other candidates, times the cosine of their qualified names' words.
/// A candidate keeps the most that it is lent.
class SimilarNameSignal : public Signal {
public:
    explicit SimilarNameSignal(const ProjectIndex& index) : m_graph(index.graph)
    {
        const FunctionIndex& functions = index.functions;
        std::vector<Word> row;
        for (int function = 0; function < functions.size(); ++function) {
            row.clear();
            float squares = 0;
            std::uint64_t& bits = m_bits.emplace_back();
            for (const auto& words : {functions.nameWords[function], functions.ownerWords[function]}) {
                for (const TermId word : words) {
                    if (std::ranges::count(row, word, &Word::term) > 0)
                        continue;
                    // A word of a name is in about two of the function's fields.
                    const int having = std::min(functions.matches.lengthOf(word) / 2, functions.size());
                    const auto idf = static_cast<float>(inverseFrequency(having, functions.size()));
                    row.push_back({word, idf});
                    squares += idf * idf;
                    bits |= std::uint64_t{1} << word % 64;
                }
            }
            for (Word& word : row)
                word.length /= std::sqrt(squares);
            m_names.addRow(row);
        }
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        for (const Posting& lender : lendersOf(inquiry)) {
            for (std::size_t at = 0; at < values.size(); ++at)
                values[at] = std::max(values[at], loanOf(lender, inquiry.candidates[at]));
        }
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        const Posting strongest =
            std::ranges::max(lendersOf(inquiry), {}, [&](const Posting& lender) { return loanOf(lender, function); });
        grounds.others.push_back({{pathNode(m_graph, strongest.function)}, 1});
    }

private:
    struct Word {
        TermId term = unknownTerm;
        float length = 0;
    };

    virtual std::vector<Posting> lendersOf(const Inquiry& inquiry) const = 0;

    float loanOf(const Posting& lender, int function) const
    {
        if (lender.function == function || (m_bits[lender.function] & m_bits[function]) == 0)
            return 0;
        float cosine = 0;
        for (const Word& word : m_names[lender.function]) {
            for (const Word& other : m_names[function])
                cosine += static_cast<float>(word.term == other.term) * word.length * other.length;
        }
        return lender.value * cosine;
    }

    const Graph& m_graph;
    /// Both by function. Two names with no bit in common have no word in common.
    Ragged<Word> m_names;
    std::vector<std::uint64_t> m_bits;
};

/// A case that has created something goes on to check it and to delete it. It does not go on to a namesake of what
/// it has used.
class SiblingSignal : public SimilarNameSignal {
public:
    explicit SiblingSignal(const ProjectIndex& index) : SimilarNameSignal(index), m_nameWords(index.functions.nameWords)
    {
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        SimilarNameSignal::measure(inquiry, values);
        const std::vector<Posting> used = lendersOf(inquiry);
        for (std::size_t at = 0; at < values.size(); ++at) {
            const auto isNamesake = [&](const Posting& other) {
                return std::ranges::equal(m_nameWords[other.function], m_nameWords[inquiry.candidates[at]]);
            };
            values[at] *= std::ranges::any_of(used, isNamesake) ? 0 : 1;
        }
    }

private:
    std::vector<Posting> lendersOf(const Inquiry& inquiry) const override
    {
        std::vector<Posting> used;
        for (const EarlierStep& step : inquiry.query.earlier) {
            for (const int function : step.functions) {
                if (step.isOfSameCase && std::ranges::count(used, function, &Posting::function) == 0)
                    used.push_back({function, 1});
            }
        }
        return used;
    }

    const Ragged<TermId>& m_nameWords;
};

/// Where the history points to one function, its near-twin may be the one that is meant.
class KinSignal : public SimilarNameSignal {
public:
    using SimilarNameSignal::SimilarNameSignal;

private:
    std::vector<Posting> lendersOf(const Inquiry& inquiry) const override
    {
        constexpr std::size_t mostLenders = 3;
        std::vector<Posting> likely;
        likely.reserve(mostLenders);
        for (std::size_t at = 0; at < std::min(inquiry.candidates.size(), mostLenders); ++at)
            likely.push_back({inquiry.candidates[at], std::sqrt(inquiry.shares[at])});
        return likely;
    }
};

} // namespace

std::unique_ptr<Signal> makeSiblingSignal(const ProjectIndex& index)
{
    return std::make_unique<SiblingSignal>(index);
}

std::unique_ptr<Signal> makeKinSignal(const ProjectIndex& index)
{
    return std::make_unique<KinSignal>(index);
}

} // namespace tl
