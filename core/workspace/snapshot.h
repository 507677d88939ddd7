#pragma once

#include "core/base/error.h"
#include "core/graph/knowledge.h"
#include "core/recommend/recommender.h"
#include "core/store/project_file.h"

#include <atomic>
#include <mutex>

namespace tl {

/// A project's knowledge at one moment, with its one recommender. Threads may share it.
class Snapshot : public Knowledge {
public:
    /// The first call indexes the corpus, which is work for a background thread.
    const Recommender& recommender() const;

    /// What its recommender has had to learn so far; empty if nothing.
    QByteArray weightsToSave() const;

    QByteArray corpusFingerprint;
    /// From the project's cache. They spare the recommender its learning if they still fit.
    QByteArray savedWeights;
    /// Whether text was analysed for this snapshot, so that the project's cache is out of date.
    bool hasNewAnalysis = false;
    /// The dictionaries that the analysis needed and did not find.
    Warnings warnings;

private:
    mutable std::once_flag m_indexed;
    mutable std::atomic_bool m_isIndexed = false;
    mutable std::optional<Recommender> m_recommender;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The project as it is now; `previous` itself if nothing has changed. It writes nothing. Texts that `previous` or the
/// project's cache knows are not analysed again.
SnapshotPtr loadSnapshot(const ProjectFile& project, const Progress& progress = {}, const SnapshotPtr& previous = {});

/// Saves the snapshot's analysis for the next loadSnapshot(), if the project can be written at once.
void cacheAnalysis(ProjectFile& project, const Snapshot& snapshot);
/// Likewise for Snapshot::weightsToSave().
void cacheWeights(ProjectFile& project, const QByteArray& weights);

} // namespace tl
