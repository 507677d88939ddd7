// A case that has created something goes on to check it and to delete it, with functions that are named alike.

#include "core/recommend/ranker.h"
#include "core/recommend/signal.h"

namespace tl {
namespace {

/// The greatest cosine between the words of a function's qualified name and those of one that the case has used.
class SiblingSignal : public Signal {
public:
    explicit SiblingSignal(const ProjectIndex& index) : m_index(index)
    {
        const FunctionIndex& functions = index.functions;
        std::vector<Word> row;
        for (int function = 0; function < functions.size(); ++function) {
            row.clear();
            float squares = 0;
            for (const auto& words : {functions.nameWords[function], functions.ownerWords[function]}) {
                for (const TermId word : words) {
                    if (std::ranges::count(row, word, &Word::term) > 0)
                        continue;
                    const auto idf = static_cast<float>(functions.idfOfNameWord(word));
                    row.push_back({word, idf});
                    squares += idf * idf;
                }
            }
            for (Word& word : row)
                word.length /= std::sqrt(squares);
            m_names.addRow(row);
        }
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        const std::vector<int> used = usedInCase(inquiry.query);
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = nearestOf(used, inquiry.candidates[at]).first;
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        grounds.others.push_back({{pathNode(m_index.graph, nearestOf(usedInCase(inquiry.query), function).second)}, 1});
    }

private:
    struct Word {
        TermId term = unknownTerm;
        float length = 0;
    };

    static std::vector<int> usedInCase(const ParsedQuery& query)
    {
        std::vector<int> used;
        for (const EarlierStep& step : query.earlier) {
            for (const int function : step.functions) {
                if (step.isOfSameCase && std::ranges::count(used, function) == 0)
                    used.push_back(function);
            }
        }
        return used;
    }

    /// The cosine and the function. A case keeps to the namesake that it has used, so the others get nothing.
    std::pair<float, int> nearestOf(std::span<const int> used, int function) const
    {
        std::pair<float, int> nearest = {0, 0};
        for (const int other : used) {
            if (std::ranges::equal(m_index.functions.nameWords[other], m_index.functions.nameWords[function]))
                return {0, 0};
            float cosine = 0;
            for (const Word& word : m_names[other]) {
                for (const Word& own : m_names[function])
                    cosine += word.term == own.term ? word.length * own.length : 0;
            }
            nearest = std::max(nearest, {cosine, other});
        }
        return nearest;
    }

    const ProjectIndex& m_index;
    /// By function.
    Ragged<Word> m_names;
};

} // namespace

std::unique_ptr<Signal> makeSiblingSignal(const ProjectIndex& index)
{
    return std::make_unique<SiblingSignal>(index);
}

} // namespace tl
