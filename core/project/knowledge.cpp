#include "core/project/knowledge.h"

#include "core/base/tr.h"
#include "core/concepts/analysis_cache.h"
#include "core/graph/build.h"
#include "core/project/settings.h"
#include "core/store/corpus_store.h"
#include "core/store/review_store.h"

#include <future>

namespace tl {
namespace {

/// Through a connection of its own, so that it can be read while the corpus is.
Analysis cachedAnalysis(const QString& path)
{
    return unpackAnalysis(ProjectFile::open(path).cached(u"analysis"_s, analysisVersion()).value_or(QByteArray()));
}

Analysis updateAnalysis(ProjectFile& project, const Corpus& corpus, const Progress& progress, Analysis earlier)
{
    const std::vector<Passage> before = earlier.passages;
    Analysis analysis = analyse(corpus, progress, std::move(earlier));
    if (analysis.passages != before)
        project.cache(u"analysis"_s, analysisVersion(), packAnalysis(analysis));
    return analysis;
}

} // namespace

KnowledgePtr loadKnowledge(ProjectFile& project, const Progress& progress, const KnowledgePtr& previous)
{
    const auto knowledge = std::make_shared<Knowledge>();
    std::future<Analysis> cached;
    if (!previous)
        cached = std::async(std::launch::async, cachedAnalysis, project.path());
    bool sameCorpus = false;
    project.read([&] {
        knowledge->corpusFingerprint = corpusFingerprint(project);
        sameCorpus = previous && previous->corpusFingerprint == knowledge->corpusFingerprint;
        knowledge->corpus = sameCorpus ? previous->corpus : std::make_shared<const Corpus>(loadCorpus(project));
        knowledge->review = loadReview(project);
        knowledge->review.reviewedOnly = usesReviewedConceptsOnly(project);
    });
    if (sameCorpus && previous->review == knowledge->review)
        return previous;

    const Corpus& corpus = *knowledge->corpus;
    if (sameCorpus) {
        knowledge->analysis = previous->analysis;
    } else {
        Analysis earlier = previous ? Analysis(*previous->analysis) : cached.get();
        knowledge->analysis =
            std::make_shared<const Analysis>(updateAnalysis(project, corpus, progress, std::move(earlier)));
    }
    progress.report(Tr::tr("Building the graph"));
    knowledge->candidates = reviewCandidates(corpus, *knowledge->analysis, knowledge->review);
    progress.check();
    knowledge->graph = buildGraph(corpus, *knowledge->analysis, knowledge->candidates, knowledge->review);
    return knowledge;
}

} // namespace tl
