#include "core/recommend/evaluation.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/graph/build.h"
#include "core/recommend/holdout.h"
#include "core/recommend/learning.h"
#include "core/recommend/project_index.h"

namespace tl {
namespace {

constexpr int curvePoints = 10;

Significance differenceOf(const Trial& first, const Trial& second, double QueryOutcome::*measure)
{
    return wilcoxonSignedRank(first.all(measure), second.all(measure));
}

/// Each single meta-path, each pair, and all three.
std::vector<std::vector<PathKind>> strategies()
{
    using enum PathKind;
    return {{Description},
            {Parameter},
            {History},
            {Description, Parameter},
            {Parameter, History},
            {Description, History},
            {Description, Parameter, History}};
}

class Experiments {
public:
    Experiments(std::shared_ptr<const Corpus> corpus, const Analysis& analysis, const Review& review,
                const Progress& progress)
        : m_corpus(std::move(corpus)), m_analysis(analysis), m_review(review), m_progress(progress),
          m_candidates(reviewCandidates(*m_corpus, analysis, review)), m_weights(learnWeights(*m_corpus, progress)),
          m_whole(recommenderWith(1))
    {
    }

    /// `inFiles` are the same queries, with whatever context they have.
    Evaluation run(std::vector<LabelledQuery> queries, const std::vector<LabelledQuery>& inFiles)
    {
        m_result.queries = std::move(queries);
        compareRankers();
        tryContext(inFiles);
        findUnused();
        for (const QString& ranker : rankerNames())
            tryStrategies(ranker);
        for (int point = 1; point <= curvePoints; ++point)
            tryConceptShare(static_cast<double>(point) / curvePoints);
        return std::move(m_result);
    }

private:
    Recommender recommenderWith(double conceptShare) const
    {
        return Recommender(m_corpus, buildGraph(*m_corpus, m_analysis, m_candidates, m_review, conceptShare))
            .withWeights(m_weights);
    }

    Trial attempt(const Recommender& recommender, const RecommendOptions& options)
    {
        const auto total = baselineNames().size() + rankerNames().size() * (1 + std::ssize(strategies()) + curvePoints);
        m_progress.report(Tr::tr("Trying the rankers"), m_trialsRun++, total);
        return runTrial(recommender, m_result.queries, options, m_progress);
    }

    void compareRankers()
    {
        for (const QString& name : rankerNames() + baselineNames()) {
            RankerTrial& tried = m_result.rankers.emplace_back(RankerTrial{name, attempt(m_whole, {.ranker = name})});
            std::vector<double> concepts;
            concepts.reserve(tried.trial.outcomes.size());
            for (const QueryOutcome& outcome : tried.trial.outcomes)
                concepts.push_back(outcome.concepts);
            tried.timeByConcepts = spearmanCorrelation(concepts, tried.trial.all(&QueryOutcome::milliseconds));
        }
        for (auto first = m_result.rankers.begin(); first != m_result.rankers.end(); ++first) {
            for (auto second = first + 1; second != m_result.rankers.end(); ++second) {
                const auto test = [&](auto measure) { return differenceOf(first->trial, second->trial, measure); };
                m_result.comparisons.push_back({first->ranker, second->ranker, test(&QueryOutcome::averagePrecision),
                                                test(&QueryOutcome::reciprocalRank), test(&QueryOutcome::recall)});
            }
        }
    }

    void tryContext(const std::vector<LabelledQuery>& inFiles)
    {
        m_result.textAlone = runTrial(m_whole, withoutEarlierSteps(inFiles), {}, m_progress);
        const auto hasContext = [](const LabelledQuery& labelled) {
            return !labelled.query.previous.empty() || !labelled.query.testCase.isEmpty();
        };
        if (std::ranges::any_of(inFiles, hasContext))
            m_result.withEarlierSteps = runTrial(m_whole, inFiles, {}, m_progress);
    }

    void findUnused()
    {
        const auto isUnused = [&](const QString& name) {
            const std::optional<int> function = m_whole.findFunction(name);
            return function && m_whole.index().steps.stepsUsing.lengthOf(*function) == 0;
        };
        for (int place = 0; place < std::ssize(m_result.queries); ++place) {
            if (std::ranges::all_of(m_result.queries[place].functions, isUnused))
                m_result.needingUnused.push_back(place);
        }
    }

    void tryStrategies(const QString& ranker)
    {
        const Trial& withAll = std::ranges::find(m_result.rankers, ranker, &RankerTrial::ranker)->trial;
        for (const std::vector<PathKind>& kinds : strategies()) {
            RecommendOptions options = {.ranker = ranker};
            for (const PathKind kind : metaPaths)
                options.follow[kind] = std::ranges::count(kinds, kind) > 0;
            Trial trial = attempt(m_whole, options);
            const Significance difference = differenceOf(trial, withAll, &QueryOutcome::averagePrecision);
            m_result.strategies.push_back({ranker, kinds, std::move(trial), difference});
        }
    }

    void tryConceptShare(double share)
    {
        const Recommender recommender = share < 1 ? recommenderWith(share) : m_whole;
        const int concepts = recommender.graph().count(NodeKind::Concept);
        for (const QString& ranker : rankerNames())
            m_result.conceptCurve.push_back({ranker, share, concepts, attempt(recommender, {.ranker = ranker})});
    }

    std::shared_ptr<const Corpus> m_corpus;
    const Analysis& m_analysis;
    const Review& m_review;
    const Progress& m_progress;
    Candidates m_candidates;
    Weights m_weights;
    Recommender m_whole;
    Evaluation m_result;
    int m_trialsRun = 0;
};

} // namespace

std::vector<std::pair<QString, const Trial*>> Evaluation::settings() const
{
    std::vector<std::pair<QString, const Trial*>> listed = {{Tr::tr("From the text alone"), &textAlone}};
    if (withEarlierSteps)
        listed.emplace_back(Tr::tr("With the earlier steps of the file"), &*withEarlierSteps);
    return listed;
}

std::vector<int> Evaluation::misses() const
{
    const std::vector<QueryOutcome>& outcomes = rankers.front().trial.outcomes;
    std::vector<int> places;
    for (int place = 0; place < std::ssize(outcomes); ++place) {
        if (outcomes[place].averagePrecision < 1)
            places.push_back(place);
    }
    std::ranges::stable_sort(places, {}, [&](int place) { return outcomes[place].averagePrecision; });
    return places;
}

Evaluation evaluateOnQueries(const std::shared_ptr<const Corpus>& corpus, const Analysis& analysis,
                             const Review& review, const std::vector<LabelledQuery>& queries, const Progress& progress)
{
    return Experiments(corpus, analysis, review, progress).run(queries, queries);
}

Evaluation evaluateOnHistory(const Corpus& corpus, const Review& review, const Progress& progress)
{
    if (shuffledTestFiles(corpus).size() < 2)
        throw Error(Tr::tr(
            "Holding out test files needs a history of at least two. Import more tests, or give a file of queries."));
    HeldOut heldOut = holdOut(corpus);
    for (int fold = 1; fold < holdOutFolds && heldOut.queries.empty(); ++fold)
        heldOut = holdOut(corpus, fold);
    if (heldOut.queries.empty())
        throw Error(
            Tr::tr("No test file has a step of its own to ask about. Import more tests, or give a file of queries."));

    const auto rest = std::make_shared<const Corpus>(std::move(heldOut.rest));
    const Analysis analysis = analyse(*rest, progress);
    Evaluation evaluation =
        Experiments(rest, analysis, review, progress).run(withoutEarlierSteps(heldOut.queries), heldOut.queries);
    evaluation.heldOutFiles = heldOut.files;
    return evaluation;
}

} // namespace tl
