#include "core/workspace/snapshot.h"

#include "core/base/tr.h"
#include "core/concepts/analysis_cache.h"
#include "core/graph/build.h"
#include "core/store/corpus_store.h"
#include "core/store/review_store.h"
#include "core/store/settings.h"
#include "core/text/dictionaries.h"

#include <future>

namespace tl {
namespace {

constexpr auto analysisCache = "analysis"_L1;
/// The votes tell by themselves whether they fit, so they need no fingerprint.
constexpr auto votesCache = "weights"_L1;

/// It opens a connection of its own, so that it can run while the corpus is read.
Analysis cachedAnalysis(const QString& path)
{
    const ProjectFile project = ProjectFile::open(path);
    const std::unique_ptr<QIODevice> packed = project.cached(analysisCache, analysisVersion());
    return packed ? unpackAnalysis(*packed) : Analysis();
}

void updateAnalysis(Snapshot& snapshot, Analysis earlier, const Progress& progress)
{
    const std::vector<Passage> before = earlier.passages;
    snapshot.analysis = std::make_shared<const Analysis>(analyse(*snapshot.corpus, progress, std::move(earlier)));
    snapshot.hasNewAnalysis = snapshot.analysis->passages != before;
}

} // namespace

const Recommender& Snapshot::recommender() const
{
    std::call_once(m_indexed, [this] {
        m_recommender = Recommender(corpus, graph, savedVotes).withWeights(weights->provisional());
        m_isIndexed = true;
    });
    if (!weights->isLearned())
        return *m_recommender;
    std::call_once(m_weighted, [this] { m_learned = m_recommender->withWeights(weights->learned()); });
    return *m_learned;
}

const Recommender& Snapshot::learnedRecommender(const Progress& progress) const
{
    weights->learned(progress);
    return recommender();
}

QByteArray Snapshot::votesToSave() const
{
    return m_isIndexed ? m_recommender->votesToSave() : QByteArray();
}

SnapshotPtr loadSnapshot(const ProjectFile& project, const Progress& progress, const SnapshotPtr& previous)
{
    const auto snapshot = std::make_shared<Snapshot>();
    std::future<Analysis> cached;
    if (!previous)
        cached = std::async(std::launch::async, cachedAnalysis, project.path());
    bool sameCorpus = false;
    project.read([&] {
        snapshot->corpusFingerprint = corpusFingerprint(project);
        sameCorpus = previous && previous->corpusFingerprint == snapshot->corpusFingerprint;
        snapshot->corpus = sameCorpus ? previous->corpus : std::make_shared<const Corpus>(loadCorpus(project));
        snapshot->review = loadReview(project);
        snapshot->review.reviewedOnly = usesReviewedConceptsOnly(project);
        if (const auto votes = previous ? nullptr : project.cached(votesCache, {}))
            snapshot->savedVotes = votes->readAll();
        snapshot->weights =
            sameCorpus ? previous->weights
                       : ProjectWeights::load(project, snapshot->corpus, previous ? previous->weights : nullptr);
    });
    if (sameCorpus && previous->review == snapshot->review)
        return previous;

    if (sameCorpus)
        snapshot->analysis = previous->analysis;
    else
        updateAnalysis(*snapshot, previous ? Analysis(*previous->analysis) : cached.get(), progress);
    snapshot->warnings = missingDictionaries(snapshot->analysis->tokens);
    progress.report(Tr::tr("Building the graph"));
    snapshot->candidates = reviewCandidates(*snapshot->corpus, *snapshot->analysis, snapshot->review);
    progress.check();
    snapshot->graph = buildGraph(*snapshot->corpus, *snapshot->analysis, snapshot->candidates, snapshot->review);
    return snapshot;
}

void cacheAnalysis(ProjectFile& project, const Snapshot& snapshot)
{
    project.cache(analysisCache, analysisVersion(), packAnalysis(*snapshot.analysis));
}

void cacheVotes(ProjectFile& project, const QByteArray& votes)
{
    project.cache(votesCache, {}, votes);
}

} // namespace tl
