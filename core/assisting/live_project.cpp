#include "core/assisting/live_project.h"

#include "core/base/tr.h"
#include "core/importing/import.h"
#include "core/importing/source_changes.h"

namespace tl {
namespace {

/// The workspace tells only when its list of outdated sources changes. A source stays on that list if its refresh
/// fails, or if it is edited again meanwhile.
constexpr std::chrono::seconds retryInterval(5);

} // namespace

LiveProject::LiveProject(QString given, Weighting weighting, Listener listener)
    : m_given(std::move(given)), m_weighting(weighting), m_listener(std::move(listener)), m_opening(m_jobs),
      m_looking(m_jobs), m_preparing(m_jobs), m_readingAhead(m_jobs)
{
    for (const LatestJob* job : {&m_opening, &m_looking, &m_preparing})
        connect(job, &LatestJob::failed, this, &LiveProject::complain);
    open();
}

Error LiveProject::failure() const
{
    return m_trouble.value_or(Error(Tr::tr("Interrupted.")));
}

void LiveProject::open()
{
    m_opening.start(
        Tr::tr("Indexing the suite"),
        [given = m_given](const Progress& progress) {
            const ProjectPlace place = findOrIndexProject(given, progress);
            return std::pair(place, std::make_shared<ProjectFile>(ProjectFile::open(place.project)));
        },
        [this](const auto& opened) { follow(opened.first, opened.second); });
}

void LiveProject::follow(const ProjectPlace& place, std::shared_ptr<ProjectFile> project)
{
    m_place = place;
    m_workspace = std::make_unique<Workspace>(std::move(project), m_jobs);
    const Workspace* workspace = m_workspace.get();
    connect(workspace, &Workspace::changed, this, [this](Topics topics) {
        if (topics.testFlag(Topic::Snapshot)) {
            m_hasRebuildFailed = false;
            if (m_workspace->snapshot() != m_prepared)
                prepare();
        }
        if (topics.testFlag(Topic::Runs))
            m_listener.runsChanged();
        callBackIfCurrent();
    });
    connect(workspace, &Workspace::weightsLearned, this, [this] {
        if (m_weighting == Weighting::Provisional)
            prepare();
    });
    connect(workspace, &Workspace::rebuildAbandoned, this, [this](const std::optional<Error>& error) {
        m_hasRebuildFailed = true;
        complain(error.value_or(failure()));
    });
    connect(workspace, &Workspace::writeAbandoned, this, [this](const std::optional<Error>& error) {
        m_isRereading = false;
        complain(error.value_or(failure()));
    });
    const auto refreshOutdated = [this] {
        if (!m_workspace->outdatedSources().empty() && !m_isRereading && !m_looking.isRunning())
            refresh();
    };
    connect(workspace, &Workspace::outdatedSourcesChanged, this, refreshOutdated);
    connect(&m_retry, &QTimer::timeout, this, refreshOutdated);
    m_retry.start(retryInterval);
    m_workspace->follow();
    refresh();
}

void LiveProject::refresh()
{
    m_mustLookAgain = m_isRereading;
    if (!m_workspace) {
        if (!m_opening.isRunning())
            open();
    } else if (!m_isRereading) {
        m_looking.start(
            {},
            [path = m_place.project](const Progress& progress) {
                return findOutdatedSources(ProjectFile::open(path), progress);
            },
            [this](const std::vector<SourceSummary>& outdated) { reread(outdated); });
    }
}

void LiveProject::reread(const std::vector<SourceSummary>& sources)
{
    m_isRereading = !sources.empty();
    if (!m_isRereading) {
        callBackIfCurrent();
        return;
    }
    m_workspace->write(
        Tr::tr("Indexing the suite"), Topic::Corpus,
        [sources](ProjectFile& project, const Progress& progress) { refreshSources(project, sources, progress); },
        [this] {
            m_isRereading = false;
            // A step definition's pattern can change, and leave the snapshot as it is.
            m_prepared.reset();
            if (m_mustLookAgain)
                refresh();
        });
}

void LiveProject::prepare()
{
    m_prepared = m_workspace->snapshot();
    m_preparing.start(
        Tr::tr("Indexing the suite"),
        [place = m_place, snapshot = m_prepared, weighting = m_weighting,
         earlier = m_assistant](const Progress& progress) {
            const Drafter drafter(weighting == Weighting::Learned ? snapshot->learnedRecommender(progress)
                                                                  : snapshot->recommender(),
                                  earlier ? &earlier->drafter : nullptr);
            return makeAssistant(place, drafter, progress);
        },
        [this](AssistantPtr assistant) {
            m_jobs.discard(std::exchange(m_assistant, std::move(assistant)));
            m_readingAhead.start(
                {}, [drafter = m_assistant->drafter](const Progress& progress) { drafter.readAhead(progress); }, [] {});
            m_listener.changed();
            callBackIfCurrent();
        });
}

void LiveProject::complain(const Error& error)
{
    if (!m_trouble || m_trouble->text() != error.text())
        m_listener.troubled(error);
    m_trouble = error;
    callBackIfCurrent();
}

void LiveProject::whenCurrent(std::function<void()> callback)
{
    m_waiting.push_back(std::move(callback));
    callBackIfCurrent();
}

void LiveProject::callBackIfCurrent()
{
    if (m_opening.isRunning() || m_looking.isRunning() || m_isRereading || m_preparing.isRunning() ||
        (m_workspace && !m_workspace->isSnapshotCurrent() && !m_hasRebuildFailed))
        return;
    for (const std::function<void()>& callback : std::exchange(m_waiting, {}))
        callback();
}

} // namespace tl
