// Three simple rankers, against which an evaluation measures the real ones.

#include "core/recommend/bm25.h"
#include "core/recommend/ranker.h"

namespace tl {
namespace {

class Bm25Ranker : public FixedRanker {
public:
    explicit Bm25Ranker(const ProjectIndex& index) : m_index(index), m_bm25(index) {}

    std::vector<Recommendation> rank(const ParsedQuery& query, const RecommendOptions& options) const override
    {
        std::vector<double> scores(m_index.functions.size());
        for (const auto& [key, times] : keywordsOf(m_index.vocabulary, query.text)) {
            if (const auto found = m_bm25.scores.find(key); found != m_bm25.scores.end()) {
                for (const auto& [function, score] : found->second)
                    scores[function] += score;
            }
        }
        return bestScoring(std::move(scores), query, options.top);
    }

private:
    const ProjectIndex& m_index;
    Bm25 m_bm25;
};

/// The most similar past steps vote for their functions, each with its similarity squared.
class NearestRanker : public FixedRanker {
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
        return bestScoring(std::move(scores), query, options.top);
    }

private:
    static constexpr int voters = 100;

    const ProjectIndex& m_index;
};

/// The functions that most past steps used, whatever the query.
class PopularityRanker : public FixedRanker {
public:
    explicit PopularityRanker(const ProjectIndex& index) : m_uses(index.functions.size())
    {
        for (int step = 0; step < index.steps.size(); ++step) {
            for (const StepUse& use : index.steps.uses[step])
                m_uses[use.function] += use.share;
        }
    }

    std::vector<Recommendation> rank(const ParsedQuery& query, const RecommendOptions& options) const override
    {
        return bestScoring(m_uses, query, options.top);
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
