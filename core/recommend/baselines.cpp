// Three simple rankers, against which an evaluation measures the real ones.

#include "core/recommend/ranker.h"

#include <map>

namespace tl {
namespace {

/// Okapi BM25 over each function's qualified name and description: their content words and pairs of Chinese characters.
class Bm25Ranker : public Ranker {
public:
    explicit Bm25Ranker(const ProjectIndex& index) : m_index(index)
    {
        for (const Function& function : m_index.corpus->functions) {
            double length = 0;
            for (const auto& [key, times] : keywordsOf(function.name + u'\n' + function.description)) {
                m_occurrences[key].emplace_back(static_cast<int>(m_lengths.size()), times);
                length += times;
            }
            m_lengths.push_back(length);
            m_meanLength += length / m_index.functions.size();
        }
    }

    std::vector<Recommendation> rank(const ParsedQuery& query, const RecommendOptions& options) const override
    {
        const auto count = static_cast<double>(m_lengths.size());
        std::vector<double> scores(m_lengths.size());
        for (const auto& [key, times] : keywordsOf(query.text)) {
            const auto found = m_occurrences.find(key);
            if (found == m_occurrences.end())
                continue;
            const auto having = static_cast<double>(found->second.size());
            const double idf = std::log(1 + (count - having + 0.5) / (having + 0.5));
            for (const auto& [function, frequency] : found->second) {
                const double norm = 1 - lengthEffect + lengthEffect * m_lengths[function] / m_meanLength;
                scores[function] += idf * frequency * (saturation + 1) / (frequency + saturation * norm);
            }
        }
        return bestScoring(scores, options.top);
    }

private:
    /// k1 and b.
    static constexpr double saturation = 1.2;
    static constexpr double lengthEffect = 0.75;

    std::map<TermKey, int> keywordsOf(const QString& text) const
    {
        const std::vector<Token> tokens = tokenize(text);
        std::map<TermKey, int> keywords;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const Token& token = tokens[at];
            if (!token.is(Token::Stop) && !token.is(Token::Number))
                ++keywords[token.is(Token::Han) ? token.key : hashText(m_index.vocabulary.stemOf(text, token))];
            if (at > 0 && token.is(Token::Han) && tokens[at - 1].is(Token::Han))
                ++keywords[extendKey(tokens[at - 1].key, token)];
        }
        return keywords;
    }

    const ProjectIndex& m_index;
    /// By keyword: the functions that have it, and how often.
    std::unordered_map<TermKey, std::vector<std::pair<int, int>>> m_occurrences;
    std::vector<double> m_lengths;
    double m_meanLength = 0;
};

/// The most similar past steps vote for their functions, each with its similarity squared.
class NearestRanker : public Ranker {
public:
    explicit NearestRanker(const ProjectIndex& index) : m_index(index) {}

    std::vector<Recommendation> rank(const ParsedQuery& query, const RecommendOptions& options) const override
    {
        const std::vector<float> likeness = likenessOfSteps(m_index, query);
        std::vector<double> scores(m_index.functions.size());
        for (const int step : placesOfBest(std::vector<double>(likeness.begin(), likeness.end()), voters)) {
            for (const StepUse& use : m_index.steps.uses[step])
                scores[use.function] += likeness[step] * likeness[step] * use.share;
        }
        return bestScoring(scores, options.top);
    }

private:
    static constexpr int voters = 100;

    const ProjectIndex& m_index;
};

/// The functions that most past steps used, whatever the query.
class PopularityRanker : public Ranker {
public:
    explicit PopularityRanker(const ProjectIndex& index) : m_uses(index.functions.size())
    {
        for (int step = 0; step < index.steps.size(); ++step) {
            for (const StepUse& use : index.steps.uses[step])
                m_uses[use.function] += use.share;
        }
    }

    std::vector<Recommendation> rank(const ParsedQuery&, const RecommendOptions& options) const override
    {
        return bestScoring(m_uses, options.top);
    }

private:
    std::vector<double> m_uses;
};

} // namespace

std::unique_ptr<Ranker> makeBm25Ranker(const ProjectIndex& index)
{
    return std::make_unique<Bm25Ranker>(index);
}

std::unique_ptr<Ranker> makeNearestRanker(const ProjectIndex& index)
{
    return std::make_unique<NearestRanker>(index);
}

std::unique_ptr<Ranker> makePopularityRanker(const ProjectIndex& index)
{
    return std::make_unique<PopularityRanker>(index);
}

} // namespace tl
