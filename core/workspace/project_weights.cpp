#include "core/workspace/project_weights.h"

#include "core/base/tr.h"
#include "core/recommend/learning.h"
#include "core/store/corpus_store.h"

namespace tl {
namespace {

constexpr auto weightsCache = "signal weights"_L1;

} // namespace

std::shared_ptr<const ProjectWeights> ProjectWeights::load(const ProjectFile& project,
                                                           std::shared_ptr<const Corpus> corpus,
                                                           const std::shared_ptr<const ProjectWeights>& previous)
{
    const QByteArray fingerprint = learningFingerprint(*corpus);
    if (previous && previous->m_fingerprint == fingerprint)
        return previous;
    const auto weights = std::make_shared<ProjectWeights>();
    weights->m_corpus = std::move(corpus);
    weights->m_fingerprint = fingerprint;
    weights->m_provisional = !previous               ? sharedWeights()
                             : previous->isLearned() ? previous->m_learned
                                                     : previous->m_provisional;
    const std::unique_ptr<QIODevice> packed = project.cached(weightsCache, fingerprint);
    if (const std::optional<Weights> saved = packed ? unpackWeights(packed->readAll()) : std::nullopt) {
        weights->m_learned = *saved;
        weights->m_isLearned = true;
    }
    return weights;
}

const Weights& ProjectWeights::learned(const Progress& progress) const
{
    const std::scoped_lock lock(m_learning);
    if (!m_isLearned) {
        m_learned = learnWeights(*m_corpus, progress);
        m_isLearned = true;
        m_needsSaving = true;
    }
    return m_learned;
}

void ProjectWeights::save(ProjectFile& project) const
{
    if (m_needsSaving.exchange(false))
        project.cache(weightsCache, m_fingerprint, packWeights(m_learned));
}

void learnAhead(ProjectFile project, const Progress& progress)
{
    const auto corpus = std::make_shared<const Corpus>(loadCorpus(project));
    if (corpus->steps.empty())
        return;
    const std::shared_ptr<const ProjectWeights> weights = ProjectWeights::load(project, corpus);
    weights->learned(progress);
    weights->save(project);
}

} // namespace tl
