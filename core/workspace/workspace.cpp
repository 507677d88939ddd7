#include "core/workspace/workspace.h"

#include "core/base/tr.h"
#include "core/importing/source_changes.h"
#include "core/reviewing/decision_file.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace tl {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds projectWatchInterval = 1s;
/// The sources are polled, because QFileSystemWatcher does not report an edit to a file inside a watched folder.
constexpr std::chrono::milliseconds sourceWatchInterval = 2s;
/// The pause between two looks is at least this many times as long as a look, so a huge folder costs little.
constexpr int sourceWatchPauseFactor = 50;

std::pair<qint64, QDateTime> stampOf(const QString& path)
{
    const QFileInfo file(path);
    return {file.size(), file.lastModified()};
}

} // namespace

Workspace::Workspace(std::shared_ptr<ProjectFile> project, Jobs& jobs)
    : m_project(std::move(project)), m_path(m_project->path()), m_jobs(jobs), m_rebuild(jobs), m_learning(jobs),
      m_sourceCheck(jobs)
{
    const auto abandonRebuild = [this](const std::optional<Error>& error) {
        m_snapshotIsStale = true;
        emit rebuildAbandoned(error);
    };
    connect(&m_rebuild, &LatestJob::cancelled, this, [abandonRebuild] { abandonRebuild({}); });
    connect(&m_rebuild, &LatestJob::failed, this, abandonRebuild);

    m_projectWatch.setSingleShot(true);
    m_sourceWatch.setSingleShot(true);
    connect(&m_projectWatch, &QTimer::timeout, this, &Workspace::lookAtProjectFile);
    connect(&m_sourceWatch, &QTimer::timeout, this, &Workspace::lookAtSources);
    connect(&m_sourceCheck, &LatestJob::failed, this, [this] { m_sourceWatch.start(sourceWatchInterval); });
}

Workspace::~Workspace()
{
    for (std::stop_source& write : m_labelledWrites)
        write.request_stop();
    // The votes change with every decision, so they are saved only once, for the next opening.
    if (const QByteArray votes = m_snapshot ? m_snapshot->votesToSave() : QByteArray(); !votes.isEmpty())
        writeCache([votes](ProjectFile& project) { cacheVotes(project, votes); });
    saveWeights();
}

void Workspace::follow()
{
    m_project->takeOutsideChange();
    m_projectWatch.start(projectWatchInterval);
    m_sourceWatch.start(sourceWatchInterval);
    queueDecisionSync();
    rebuild();
}

void Workspace::reload()
{
    announce(Topic::Corpus | Topic::Review | Topic::Runs);
}

bool Workspace::isSnapshotCurrent() const
{
    return m_snapshot && m_queuedWrites == 0 && !m_snapshotIsStale && !m_rebuild.isRunning();
}

const SnapshotPtr& Workspace::snapshotNow(const Progress& progress)
{
    m_jobs.waitForWrites();
    m_decisionFile = syncDecisions(*m_project);
    adopt(loadSnapshot(*m_project, progress, m_snapshot));
    return m_snapshot;
}

void Workspace::writeNow(const std::function<void(ProjectFile&)>& change)
{
    m_jobs.waitForWrites();
    syncDecisions(*m_project);
    m_project->write([&] { change(*m_project); });
    m_decisionFile = syncDecisions(*m_project);
}

void Workspace::queue(const QString& label, Topics topics,
                      std::function<Jobs::Finish(ProjectFile&, const Progress&)> work)
{
    ++m_queuedWrites;
    const auto working = [this, topics, project = m_project, work = std::move(work)](const Progress& progress) {
        return [this, topics, finish = work(*project, progress)] {
            --m_queuedWrites;
            finish();
            announce(topics);
        };
    };
    const auto abandoned = [this, topics](const std::optional<Error>& error) {
        --m_queuedWrites;
        emit writeAbandoned(error);
        // A front end may already show what was not saved.
        announce(topics);
    };
    const std::stop_source stop = m_jobs.start(this, {label, Jobs::Lane::Writing, working, abandoned});
    if (!label.isEmpty())
        m_labelledWrites.push_back(stop);
    if (topics.testAnyFlags(Topic::Corpus | Topic::Review))
        queueDecisionSync();
}

Workspace::DecisionFileState Workspace::syncDecisions(ProjectFile& project)
{
    const QString path = decisionFileOf(project);
    auto stamp = stampOf(path);
    DecisionSync sync = syncDecisionFile(project);
    return {path, std::move(stamp), std::move(sync.warnings), sync.changedProject};
}

void Workspace::queueDecisionSync()
{
    const auto work = [project = m_project](const Progress&) { return syncDecisions(*project); };
    const auto take = [this](DecisionFileState state) {
        m_decisionFile = std::move(state);
        emit decisionFileRead();
        if (m_decisionFile.changedProject)
            announce(Topic::Corpus | Topic::Review);
    };
    m_jobs.start(this, {{}, Jobs::Lane::Writing, withCallback(work, take)});
}

void Workspace::announce(Topics topics)
{
    if (topics.testAnyFlags(Topic::Corpus | Topic::Review))
        rebuild();
    // The change may have been a refresh, so what was known of the sources no longer holds.
    if (topics.testFlag(Topic::Corpus) && (m_sourceCheck.isRunning() || !m_outdated.empty()))
        lookAtSources();
    emit changed(topics);
}

// A rebuild that is under way is left to finish. Otherwise a reviewer who decides quickly would never see a new graph.
void Workspace::rebuild()
{
    m_snapshotIsStale = m_rebuild.isRunning();
    if (m_snapshotIsStale)
        return;
    m_rebuild.start(
        Tr::tr("Building the graph"),
        [path = m_path, previous = m_snapshot](const Progress& progress) {
            return loadSnapshot(ProjectFile::open(path), progress, previous);
        },
        [this](SnapshotPtr next) {
            SnapshotPtr old = m_snapshot;
            adopt(std::move(next));
            if (m_snapshotIsStale)
                rebuild();
            emit changed(Topic::Snapshot);
            if (!old || old->weights != m_snapshot->weights)
                learn();
            m_jobs.discard(std::move(old));
        });
}

void Workspace::learn()
{
    if (m_snapshot->weights->isLearned()) {
        m_learning.cancel();
        return;
    }
    m_learning.start(
        Tr::tr("Learning from the history"),
        [weights = m_snapshot->weights](const Progress& progress) { weights->learned(progress); },
        [this] {
            saveWeights();
            emit weightsLearned();
        });
}

void Workspace::saveWeights()
{
    if (m_snapshot && m_snapshot->weights->needsSaving())
        writeCache([weights = m_snapshot->weights](ProjectFile& project) { weights->save(project); });
}

// The cache is written after the snapshot is in use, so no answer waits for it.
void Workspace::writeCache(const std::function<void(ProjectFile&)>& save)
{
    const auto work = [project = m_project, save](const Progress&) { save(*project); };
    m_jobs.start(this, {{}, Jobs::Lane::Writing, withCallback(work, [] {})});
}

void Workspace::adopt(SnapshotPtr next)
{
    if (next != m_snapshot && next->hasNewAnalysis)
        writeCache([next](ProjectFile& project) { cacheAnalysis(project, *next); });

    m_snapshot = std::move(next);
}

void Workspace::lookAtProjectFile()
{
    const auto look = [project = m_project](const Progress&) { return project->takeOutsideChange(); };
    const auto compare = [this](bool hasChanged) {
        m_projectWatch.start();
        if (hasChanged)
            reload();
        if (hasChanged || stampOf(m_decisionFile.path) != m_decisionFile.stamp)
            queueDecisionSync();
    };
    const auto retry = [this](const std::optional<Error>&) { m_projectWatch.start(); };
    m_jobs.start(this, {{}, Jobs::Lane::Writing, withCallback(look, compare), retry});
}

void Workspace::lookAtSources()
{
    m_sourceWatch.stop();
    QElapsedTimer age;
    age.start();
    m_sourceCheck.start(
        {},
        [path = m_path](const Progress& progress) { return findOutdatedSources(ProjectFile::open(path), progress); },
        [this, age](std::vector<SourceSummary> outdated) {
            m_sourceWatch.start(
                std::max(sourceWatchInterval, std::chrono::milliseconds(age.elapsed()) * sourceWatchPauseFactor));
            const auto idOf = [](const SourceSummary& summary) { return summary.source.id; };
            if (std::ranges::equal(outdated, m_outdated, {}, idOf, idOf))
                return;
            m_outdated = std::move(outdated);
            emit outdatedSourcesChanged();
        });
}

} // namespace tl
