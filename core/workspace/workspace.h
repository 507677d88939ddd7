#pragma once

#include "core/importing/sources.h"
#include "core/workspace/latest_job.h"
#include "core/workspace/snapshot.h"

#include <QDateTime>
#include <QTimer>

namespace tl {

/// What has changed: three parts of the project file, and the snapshot that is derived from the first two.
enum class Topic { Corpus = 1, Review = 2, Runs = 4, Snapshot = 8 };
using Topics = QFlags<Topic>;
Q_DECLARE_OPERATORS_FOR_FLAGS(Topics)

/// An open project, as every front end uses it: a queue of writes, the latest snapshot, and a watch for changes.
///
/// A front end with an event loop calls follow() once, queues its writes, and listens to the signals.
/// A command that runs once calls snapshotNow() and writeNow(), which block. Use it from the main thread only.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// `jobs` must outlive it.
    Workspace(std::shared_ptr<ProjectFile> project, Jobs& jobs);
    /// Cancels the labelled writes. The others are still made.
    ~Workspace() override;

    /// For reading work, which opens a connection of its own with ProjectFile::open().
    const QString& path() const { return m_path; }
    Jobs& jobs() const { return m_jobs; }

    /// From now on, rebuilds the snapshot after each change, and watches the project file and its sources.
    void follow();
    /// Reads the project again.
    void reload();

    /// The latest snapshot; null until the first has been built.
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    /// Whether the snapshot has every change that has been asked for.
    bool isSnapshotCurrent() const;
    /// The imported files and folders that differed from what the project holds when they were last looked at.
    const std::vector<SourceSummary>& outdatedSources() const { return m_outdated; }

    /// The file of decisions that the project follows, if any, and what was wrong with it when it was last read.
    const QString& decisionFile() const { return m_decisionFile.path; }
    const Warnings& decisionFileWarnings() const { return m_decisionFile.warnings; }

    /// `work(ProjectFile&, const Progress&)` runs on another thread, after the earlier writes. Then `done(result)` runs
    /// on this one, and changed(topics) follows. With a label, the user sees its progress and can cancel it.
    template <typename Work, typename Done>
    void write(const QString& label, Topics topics, Work work, Done done)
    {
        queue(label, topics, withCallback(std::move(work), std::move(done)));
    }

    /// Brings the snapshot up to date on this thread. Throws Error.
    const SnapshotPtr& snapshotNow(const Progress& progress = {});
    /// Makes a change on this thread, in one transaction, after the queued ones. Throws Error.
    void writeNow(const std::function<void(ProjectFile&)>& change);

signals:
    void changed(tl::Topics topics);
    /// A write changed nothing: it failed with the error, or was cancelled if there is none.
    void writeAbandoned(const std::optional<tl::Error>& error);
    /// Likewise for a rebuild. The snapshot is out of date until the next change or reload().
    void rebuildAbandoned(const std::optional<tl::Error>& error);
    void outdatedSourcesChanged();
    /// From now on the snapshot's recommender has the project's own weights.
    void weightsLearned();
    void decisionFileRead();

private:
    struct DecisionFileState {
        QString path;
        /// Its size and time before it was read.
        std::pair<qint64, QDateTime> stamp;
        Warnings warnings;
        bool changedProject = false;
    };

    static DecisionFileState syncDecisions(ProjectFile& project);
    void queueDecisionSync();
    void queue(const QString& label, Topics topics, std::function<Jobs::Finish(ProjectFile&, const Progress&)> work);
    void announce(Topics topics);
    void rebuild();
    void learn();
    void saveWeights();
    void writeCache(const std::function<void(ProjectFile&)>& save);
    void adopt(SnapshotPtr next);
    void lookAtProjectFile();
    void lookAtSources();

    /// The connection that writes. While jobs are queued, only the writing lane uses it.
    std::shared_ptr<ProjectFile> m_project;
    QString m_path;
    Jobs& m_jobs;
    std::vector<std::stop_source> m_labelledWrites;
    int m_queuedWrites = 0;

    SnapshotPtr m_snapshot;
    LatestJob m_rebuild;
    bool m_snapshotIsStale = false;
    LatestJob m_learning;

    DecisionFileState m_decisionFile;
    QTimer m_projectWatch;
    QTimer m_sourceWatch;
    LatestJob m_sourceCheck;
    std::vector<SourceSummary> m_outdated;
};

} // namespace tl
