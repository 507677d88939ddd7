#pragma once

#include "core/base/progress.h"
#include "core/corpus/corpus.h"
#include "core/recommend/weights.h"
#include "core/store/project_file.h"

#include <atomic>
#include <mutex>

namespace tl {

/// The ranker's weights for one history. They come from the project's cache, or are learned once. Threads may share it.
class ProjectWeights {
public:
    /// `previous` itself if it would learn the same. It learns nothing yet.
    static std::shared_ptr<const ProjectWeights> load(const ProjectFile& project, std::shared_ptr<const Corpus> corpus,
                                                      const std::shared_ptr<const ProjectWeights>& previous = {});

    bool isLearned() const { return m_isLearned; }
    /// What serves until then.
    const Weights& provisional() const { return m_provisional; }
    /// Learns them first if need be, which takes about a second.
    const Weights& learned(const Progress& progress = {}) const;

    /// Whether they are learned, and the project's cache lacks them.
    bool needsSaving() const { return m_needsSaving; }
    /// Does nothing unless they need it and the project can be written at once.
    void save(ProjectFile& project) const;

private:
    std::shared_ptr<const Corpus> m_corpus;
    QByteArray m_fingerprint;
    Weights m_provisional;
    mutable std::mutex m_learning;
    mutable Weights m_learned;
    mutable std::atomic_bool m_isLearned = false;
    mutable std::atomic_bool m_needsSaving = false;
};

/// Learns the weights and caches them, unless the cache has them. For the end of an import that nothing else follows.
void learnAhead(ProjectFile project, const Progress& progress = {});

} // namespace tl
