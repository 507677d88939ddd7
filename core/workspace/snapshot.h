#pragma once

#include "core/base/error.h"
#include "core/graph/knowledge.h"
#include "core/recommend/recommender.h"
#include "core/workspace/project_weights.h"

#include <atomic>
#include <mutex>

namespace tl {

/// A project's knowledge at one moment, with its one recommender. Threads may share it.
class Snapshot : public Knowledge {
public:
    /// The first call indexes the corpus, which is work for a background thread. It never waits for weights to be
    /// learned: until they are, it has those of an earlier snapshot, or the shared ones.
    const Recommender& recommender() const;
    /// The same with the project's own weights, which it first learns if need be. Its answers are always the same.
    const Recommender& learnedRecommender(const Progress& progress = {}) const;

    /// The terms' votes that its recommender has had to fit so far; empty if none.
    QByteArray votesToSave() const;

    QByteArray corpusFingerprint;
    /// From the project's cache. They spare the recommender some fitting if they still hold.
    QByteArray savedVotes;
    /// Not null. Snapshots with the same history share it.
    std::shared_ptr<const ProjectWeights> weights;
    /// Whether text was analysed for this snapshot, so that the project's cache is out of date.
    bool hasNewAnalysis = false;
    /// The dictionaries that the analysis needed and did not find.
    Warnings warnings;

private:
    mutable std::once_flag m_indexed;
    mutable std::atomic_bool m_isIndexed = false;
    mutable std::optional<Recommender> m_recommender;
    mutable std::once_flag m_weighted;
    mutable std::optional<Recommender> m_learned;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The project as it is now; `previous` itself if nothing has changed. It writes nothing. Texts that `previous` or the
/// project's cache knows are not analysed again.
SnapshotPtr loadSnapshot(const ProjectFile& project, const Progress& progress = {}, const SnapshotPtr& previous = {});

/// Saves the snapshot's analysis for the next loadSnapshot(), if the project can be written at once.
void cacheAnalysis(ProjectFile& project, const Snapshot& snapshot);
/// Likewise for Snapshot::votesToSave().
void cacheVotes(ProjectFile& project, const QByteArray& votes);

} // namespace tl
