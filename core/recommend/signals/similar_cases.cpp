// The name of the query's case and file.

#include "core/recommend/ranker.h"
#include "core/recommend/signal.h"

namespace tl {
namespace {

/// The past cases whose names are most like that of the query's case vote for the functions that they use.
class SimilarCaseSignal : public Signal {
public:
    explicit SimilarCaseSignal(const ProjectIndex& index)
    {
        const std::vector<Step>& steps = index.corpus->steps;
        Ragged<int> wordsOf;
        SparseSums<int> used(index.functions.size());
        std::vector<int> row;
        for (std::size_t at = 0; at < steps.size(); ++at) {
            for (const QString& name : steps[at].functions) {
                if (const int function = index.functions.placeOf.value(name, -1); function >= 0)
                    ++used[function];
            }
            if (at + 1 < steps.size() && steps[at + 1].testCase == steps[at].testCase)
                continue;
            row.clear();
            used.drain([&](int function, int) { row.push_back(function); });
            if (row.empty())
                continue;
            m_functions.addRow(row);
            row.clear();
            for (const TermKey word : wordsIn(m_names.emplace_back(steps[at].testCase)))
                row.push_back(m_words.insert(word, static_cast<int>(m_words.size())));
            wordsOf.addRow(row);
        }
        m_casesWith = transposed(wordsOf);
        for (int testCase = 0; testCase < wordsOf.size(); ++testCase) {
            double squares = 0;
            for (const int word : wordsOf[testCase])
                squares += squaredIdfOf(word);
            m_squares.push_back(std::max(squares, 1.0));
        }
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        float total = 0.05F;
        for (const auto& [testCase, weight] : votersFor(inquiry.query)) {
            total += weight;
            for (const int function : m_functions[testCase])
                values[function] += weight;
        }
        for (float& value : values)
            value = std::sqrt(value / total);
    }

    /// The most similar case stands for them all.
    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        for (const auto& [testCase, weight] : votersFor(inquiry.query)) {
            if (grounds.others.empty() && std::ranges::count(m_functions[testCase], function) > 0)
                grounds.others.push_back({{{m_names[testCase]}}, 1});
        }
    }

private:
    static std::vector<TermKey> wordsIn(const QString& name)
    {
        std::vector<TermKey> words;
        for (const Token& token : tokenize(name)) {
            if (!token.is(Token::Number) && token.key != 0 && std::ranges::count(words, token.key) == 0)
                words.push_back(token.key);
        }
        return words;
    }

    double squaredIdfOf(int word) const
    {
        return std::pow(inverseFrequency(m_casesWith.lengthOf(word), m_functions.size()), 2);
    }

    /// Each with its cosine squared, best first.
    std::vector<std::pair<int, float>> votersFor(const ParsedQuery& query) const
    {
        constexpr int mostVoters = 20;
        if (query.testCase.isEmpty())
            return {};
        std::vector<double> weights(m_names.size());
        double squares = 0;
        for (const TermKey key : wordsIn(query.testCase)) {
            const int word = m_words.value(key, -1);
            const double product = word < 0 ? 0 : squaredIdfOf(word);
            squares += product;
            for (const int testCase : m_casesWith[word])
                weights[testCase] += product;
        }
        for (std::size_t at = 0; at < weights.size(); ++at)
            weights[at] *= weights[at] / (m_squares[at] * std::max(squares, 1.0));
        std::vector<std::pair<int, float>> voters;
        for (const int testCase : placesOfBest(weights, mostVoters))
            voters.emplace_back(testCase, weights[testCase]);
        return voters;
    }

    /// By case.
    QStringList m_names;
    Ragged<int> m_functions;
    std::vector<double> m_squares;
    KeyMap<int> m_words;
    /// By word.
    Ragged<int> m_casesWith;
};

} // namespace

std::unique_ptr<Signal> makeSimilarCasesSignal(const ProjectIndex& index)
{
    return std::make_unique<SimilarCaseSignal>(index);
}

} // namespace tl
