// Which words of steps go with which words of functions' names, by IBM model 1 (Brown et al., 1993).
// It carries what the history knows over to functions that are named alike, used or not.

#include "core/recommend/candidates.h"

#include <mutex>

namespace tl {
namespace {

class TranslationSignal : public Signal {
public:
    explicit TranslationSignal(const ProjectIndex& index) : m_steps(index.steps)
    {
        numberNameWords(index.functions);
        learn();
        m_hasLevels = std::vector<std::once_flag>(m_meanings.size());
        m_levels.resize(m_meanings.size());
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        float total = 0;
        for (const QueryTerm& term : inquiry.query.terms) {
            const auto weight = static_cast<float>(weightOf(term));
            if (weight <= 0)
                continue;
            total += weight;
            if (m_meanings.lengthOf(term.id) == 0)
                continue;
            const std::vector<quint8>& levels = levelsOf(term.id);
            for (std::size_t at = 0; at < values.size(); ++at)
                values[at] += weight * static_cast<float>(levels[inquiry.candidates[at]]);
        }
        const float scale = 1 / (levelsInOne * std::max(total, 1.0F));
        for (float& value : values)
            value *= scale;
    }

    /// Each of the query's words leads to the word of the name that it goes with most. A word that both have is shown
    /// as itself.
    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        const std::span<const int> words = m_wordsOfFunction[function];
        const std::vector<QueryTerm>& terms = inquiry.query.terms;
        for (int at = 0; at < std::ssize(terms); ++at) {
            const QueryTerm& term = terms[at];
            const std::span<const Meaning> meanings = m_meanings[weightOf(term) > 0 ? term.id : unknownTerm];
            Meaning best;
            double sum = 0;
            for (const int word : words) {
                const auto found = std::ranges::lower_bound(meanings, word, {}, &Meaning::nameWord);
                if (found != meanings.end() && found->nameWord == word) {
                    sum += found->ratio;
                    best = found->ratio > best.ratio ? *found : best;
                }
            }
            if (sum <= 0)
                continue;
            Grounds::OnTerm ground = {at, weightOf(term) * std::log1p(sum / static_cast<double>(words.size())),
                                      m_nameWords[best.nameWord]};
            if (std::ranges::any_of(words, [&](int word) { return m_nameWords[word] == term.id; }))
                ground.takenFor = term.id;
            else if (const auto said = std::ranges::find(terms, ground.takenFor, &QueryTerm::id); said != terms.end())
                ground.term = static_cast<int>(said - terms.begin());
            grounds.terms.push_back(ground);
        }
        const auto isMinor = [&](const Grounds::OnTerm& ground) { return !terms[ground.term].isTelling; };
        if (!std::ranges::all_of(grounds.terms, isMinor))
            std::erase_if(grounds.terms, isMinor);
    }

private:
    /// How much likelier a word of a step is where the step's functions have a word in their names.
    struct Meaning {
        int nameWord = 0;
        float ratio = 0;
    };

    static constexpr float levelsInOne = 32;

    double weightOf(const QueryTerm& term) const
    {
        return term.kind == TextTerm::Kind::Word ? historyStrengthOf(m_steps, term) : 0;
    }

    /// By function: ln(1 + the word's mean ratio over the name's words), in a byte. It is worked out when first needed.
    const std::vector<quint8>& levelsOf(TermId word) const
    {
        std::call_once(m_hasLevels[word], [&] {
            std::vector<float> ratios(m_nameWords.size());
            for (const Meaning& meaning : m_meanings[word])
                ratios[meaning.nameWord] = meaning.ratio;
            m_levels[word].resize(m_wordsOfFunction.size());
            for (int function = 0; quint8 & level : m_levels[word]) {
                const std::span<const int> words = m_wordsOfFunction[function++];
                float sum = 0;
                for (const int nameWord : words)
                    sum += ratios[nameWord];
                if (sum > 0)
                    level = std::min(255, qRound(levelsInOne * std::log(1 + sum / static_cast<float>(words.size()))));
            }
        });
        return m_levels[word];
    }

    void numberNameWords(const FunctionIndex& functions)
    {
        // Number 0 is the empty word, which accounts for the words of a step that no name does.
        m_nameWords = {unknownTerm};
        KeyMap<int> numbers;
        std::vector<int> row;
        for (int function = 0; function < functions.size(); ++function) {
            row.clear();
            for (const auto& words : {functions.nameWords[function], functions.ownerWords[function]}) {
                for (const TermId word : words) {
                    const int number = numbers.insert(word + 1, static_cast<int>(m_nameWords.size()));
                    if (number == std::ssize(m_nameWords))
                        m_nameWords.push_back(word);
                    if (std::ranges::count(row, number) == 0)
                        row.push_back(number);
                }
            }
            m_wordsOfFunction.addRow(row);
        }
    }

    /// By step.
    Ragged<int> nameWordsOfSteps() const
    {
        Ragged<int> rows;
        SparseSums<int> seen(m_nameWords.size());
        std::vector<int> row;
        for (int step = 0; step < m_steps.size(); ++step) {
            for (const StepUse& use : m_steps.uses[step]) {
                for (const int word : m_wordsOfFunction[use.function])
                    ++seen[word];
            }
            row = {0};
            seen.drain([&](int word, int) { row.push_back(word); });
            rows.addRow(row);
        }
        return rows;
    }

    /// Expectation maximisation. In each round, every word of a step is blamed on the words of its functions' names.
    void learn()
    {
        constexpr int rounds = 4;
        constexpr float leastRatio = 0.5F;
        const Ragged<int> sources = nameWordsOfSteps();
        const Ragged<int> stepsSaying = transposed(m_steps.words);
        std::vector<float> chances(m_nameWords.size(), 1);
        std::vector<float> totals;
        SparseSums<float> blame(m_nameWords.size());
        std::vector<Meaning> row;
        Ragged<Meaning> counts;
        for (int round = 0; round < rounds; ++round) {
            Ragged<Meaning> next;
            std::vector<float> nextTotals(m_nameWords.size(), smoothingCount);
            for (TermId word = 0; word < stepsSaying.size(); ++word) {
                for (const Meaning& count : counts[word])
                    chances[count.nameWord] = count.ratio / totals[count.nameWord];
                for (const int step : stepsSaying[word]) {
                    float sum = 0;
                    for (const int source : sources[step])
                        sum += chances[source];
                    const float scale = 1 / sum;
                    for (const int source : sources[step])
                        blame[source] += chances[source] * scale;
                }
                row.clear();
                blame.drain([&](int source, float count) {
                    row.push_back({source, count});
                    nextTotals[source] += count;
                });
                next.addRow(row);
            }
            counts = std::move(next);
            totals = std::move(nextTotals);
        }

        float allWords = 0;
        for (int step = 0; step < m_steps.size(); ++step)
            allWords += static_cast<float>(m_steps.words.lengthOf(step));
        for (TermId word = 0; word < counts.size(); ++word) {
            row.clear();
            for (const Meaning& count : counts[word]) {
                const float ratio =
                    count.ratio / totals[count.nameWord] * allWords / static_cast<float>(stepsSaying.lengthOf(word));
                if (count.nameWord != 0 && ratio >= leastRatio)
                    row.push_back({count.nameWord, ratio});
            }
            std::ranges::sort(row, {}, &Meaning::nameWord);
            m_meanings.addRow(row);
        }
    }

    const StepIndex& m_steps;
    /// By number.
    std::vector<TermId> m_nameWords;
    Ragged<int> m_wordsOfFunction;
    /// By term, in order of name word.
    Ragged<Meaning> m_meanings;
    mutable std::vector<std::once_flag> m_hasLevels;
    mutable std::vector<std::vector<quint8>> m_levels;
};

} // namespace

std::unique_ptr<Signal> makeTranslationSignal(const ProjectIndex& index)
{
    return std::make_unique<TranslationSignal>(index);
}

} // namespace tl
