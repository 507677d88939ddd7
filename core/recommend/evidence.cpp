// The default ranker. It has four stages: candidates, signals, the scorer and the explanation.

#include "core/recommend/explanation.h"
#include "core/recommend/ranker.h"
#include "core/recommend/scorer.h"

namespace tl {
namespace {

class EvidenceRanker : public Ranker {
public:
    explicit EvidenceRanker(const ProjectIndex& index) : m_index(index), m_finder(index) {}

    void answer(const ParsedQuery& query, const RecommendOptions& options, const Weights& all,
                Answer& answer) const override
    {
        const WeightSet& weights = all.of(query.hasContext() && options.follow[PathKind::Context]);
        const Inquiry inquiry = m_finder.inquire(query, options);
        const Scores scores(inquiry.values, weights.ofSignals);
        const std::vector<int> best = scores.best(options.top);
        if (best.empty())
            return;

        const double chance = chanceOf(scores.confidenceClues(query.knownShare), weights.ofClues);
        answer.confidence = confidenceOf(chance);
        answer.results.reserve(best.size());
        for (const int candidate : best) {
            const int function = inquiry.candidates[candidate];
            const double gap = scores.of(best.front()) - scores.of(candidate);
            answer.results.push_back(
                {function, scores.of(candidate), scores.partsOf(candidate), {}, chance * std::exp(-gap)});
            if (answer.confidence != Confidence::None && gap <= proposalMargin && answer.proposed.size() < mostProposed)
                answer.proposed.push_back(function);
        }
        if (options.paths == 0)
            return;
        Explainer explainer(m_index, m_finder, inquiry, weights.ofSignals, options.paths);
        for (std::size_t at = 0; at < best.size(); ++at)
            explainer.explain(best[at], answer.results[at]);
    }

private:
    const ProjectIndex& m_index;
    CandidateFinder m_finder;
};

} // namespace

std::unique_ptr<Ranker> makeEvidenceRanker(const ProjectIndex& index)
{
    return std::make_unique<EvidenceRanker>(index);
}

} // namespace tl
