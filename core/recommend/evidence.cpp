#include "core/recommend/evidence.h"

#include "core/recommend/ranker.h"

#include <numeric>

namespace tl {
namespace {

class EvidenceRanker : public Ranker {
public:
    explicit EvidenceRanker(const ProjectIndex& index)
        : m_index(index),
          m_sources{makeDocumentationEvidence(index), makeHistoryEvidence(index), makeContextEvidence(index)}
    {
    }

    std::vector<Recommendation> rank(const ParsedQuery& query, const RecommendOptions& options) const override
    {
        std::vector<FunctionEvidence> evidence(m_index.functions.size());
        std::vector<std::unique_ptr<Findings>> findings;
        findings.reserve(m_sources.size());
        for (const auto& source : m_sources)
            findings.push_back(source->weigh(query, options, evidence));

        std::vector<double> scores(evidence.size());
        std::ranges::transform(evidence, scores.begin(), [](const FunctionEvidence& found) {
            return found.isMatched ? std::accumulate(found.parts.values.begin(), found.parts.values.end(), 0.0) : 0;
        });
        std::vector<Recommendation> results = bestScoring(scores, options.top);
        for (Recommendation& result : results)
            result.parts = evidence[result.function].parts;
        if (options.paths == 0)
            return results;

        PathCollector paths(m_index, query, options.paths);
        for (Recommendation& result : results) {
            for (const auto& found : findings)
                found->explain(result.function, paths);
            result.paths = paths.take(result.function);
        }
        return results;
    }

private:
    const ProjectIndex& m_index;
    std::array<std::unique_ptr<EvidenceSource>, 3> m_sources;
};

} // namespace

double strengthOf(const QueryTerm& term, const EvidenceWeights& weights)
{
    switch (term.source) {
    case QueryTerm::Source::Own:
        break;
    case QueryTerm::Source::Synonym:
        return weights.synonym;
    case QueryTerm::Source::UsualSynonym:
        return weights.usualSynonym;
    case QueryTerm::Source::Relative:
        return weights.relative * term.closeness;
    case QueryTerm::Source::Abbreviation:
        return weights.abbreviation;
    }
    return 1;
}

std::unique_ptr<Ranker> makeEvidenceRanker(const ProjectIndex& index)
{
    return std::make_unique<EvidenceRanker>(index);
}

} // namespace tl
