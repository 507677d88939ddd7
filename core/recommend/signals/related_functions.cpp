// Functions that are related to others: to those of the query's file, or to the likely candidates.

#include "core/recommend/ranker.h"
#include "core/recommend/signals/term_signal.h"

namespace tl {
namespace {

/// Each of some functions lends weight to the candidates that are related to it.
class RelationSignal : public Signal {
public:
    explicit RelationSignal(const ProjectIndex& index) : m_index(index) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        for (const Posting& lender : lendersOf(inquiry)) {
            for (std::size_t at = 0; at < values.size(); ++at) {
                if (inquiry.candidates[at] != lender.function)
                    values[at] =
                        std::max(values[at], lender.value * closeness(lender.function, inquiry.candidates[at]));
            }
        }
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        const Posting strongest = std::ranges::max(lendersOf(inquiry), {}, [&](const Posting& lender) {
            return lender.function == function ? 0 : lender.value * closeness(lender.function, function);
        });
        grounds.others.push_back({{pathNode(m_index.graph, strongest.function)}, 1});
    }

protected:
    const ProjectIndex& m_index;

private:
    virtual std::vector<Posting> lendersOf(const Inquiry& inquiry) const = 0;
    /// From 0 to 1.
    virtual float closeness(int one, int other) const = 0;
};

std::vector<Posting> usedEarlier(const Inquiry& inquiry, bool onlyInCase)
{
    std::vector<Posting> used;
    KeyMap<bool> seen;
    for (const EarlierStep& step : inquiry.query.earlier) {
        for (const int function : step.functions) {
            if ((step.isOfSameCase || !onlyInCase) && seen.add(function + 1))
                used.push_back({function, 1});
        }
    }
    return used;
}

class FileOwnerSignal : public Signal {
public:
    explicit FileOwnerSignal(const ProjectIndex& index) : m_index(index) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        const std::vector<Posting> used = usedEarlier(inquiry, false);
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = besideOf(used, inquiry.candidates[at]) ? 1 : 0;
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        grounds.others.push_back({{pathNode(m_index.graph, *besideOf(usedEarlier(inquiry, false), function))}, 1});
    }

private:
    std::optional<int> besideOf(std::span<const Posting> used, int function) const
    {
        const std::vector<int>& owners = m_index.functions.owners;
        for (const Posting& other : used) {
            if (other.function != function && owners[other.function] == owners[function])
                return other.function;
        }
        return {};
    }

    const ProjectIndex& m_index;
};

/// Two functions are as close as the cosine of the words of their qualified names.
class NameRelationSignal : public RelationSignal {
public:
    explicit NameRelationSignal(const ProjectIndex& index) : RelationSignal(index)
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
                    const auto idf = static_cast<float>(inverseFrequency(
                        std::min(functions.matches.lengthOf(word) / 2, functions.size()), functions.size()));
                    row.push_back({word, idf});
                    squares += idf * idf;
                }
            }
            for (Word& word : row)
                word.length /= std::sqrt(squares);
            m_names.addRow(row);
        }
    }

private:
    struct Word {
        TermId term = unknownTerm;
        float length = 0;
    };

    float closeness(int one, int other) const override
    {
        float cosine = 0;
        for (const Word& word : m_names[one]) {
            for (const Word& otherWord : m_names[other])
                cosine += word.term == otherWord.term ? word.length * otherWord.length : 0;
        }
        return cosine;
    }

    Ragged<Word> m_names;
};

/// A case that has created something goes on to check it and to delete it.
class SiblingSignal : public NameRelationSignal {
public:
    using NameRelationSignal::NameRelationSignal;

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        NameRelationSignal::measure(inquiry, values);
        const std::vector<Posting> used = lendersOf(inquiry);
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] *= std::ranges::count(used, inquiry.candidates[at], &Posting::function) > 0 ? 0 : 1;
    }

private:
    std::vector<Posting> lendersOf(const Inquiry& inquiry) const override { return usedEarlier(inquiry, true); }
};

class KinSignal : public NameRelationSignal {
public:
    using NameRelationSignal::NameRelationSignal;

private:
    std::vector<Posting> lendersOf(const Inquiry& inquiry) const override
    {
        std::vector<Posting> likely;
        for (std::size_t at = 0; at < std::min<std::size_t>(inquiry.candidates.size(), 3); ++at)
            likely.push_back({inquiry.candidates[at], std::sqrt(inquiry.shares[at])});
        return likely;
    }
};

} // namespace

std::unique_ptr<Signal> makeFileOwnerSignal(const ProjectIndex& index)
{
    return std::make_unique<FileOwnerSignal>(index);
}

std::unique_ptr<Signal> makeSiblingSignal(const ProjectIndex& index)
{
    return std::make_unique<SiblingSignal>(index);
}

std::unique_ptr<Signal> makeKinSignal(const ProjectIndex& index)
{
    return std::make_unique<KinSignal>(index);
}

} // namespace tl
