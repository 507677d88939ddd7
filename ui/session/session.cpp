#include "ui/session/session.h"

#include "core/base/tr.h"
#include "core/project/knowledge.h"
#include "ui/widgets/dialogs.h"

namespace tl {

/// Undo and Redo are the same act: revert what the last of them recorded.
class Session::EditCommand : public QUndoCommand {
public:
    EditCommand(Session& session, Edit edit) : m_session(session), m_edit(std::move(edit))
    {
        // A menu would take "&" for a mnemonic, and the undo stack a line break for a second label.
        setText(m_edit.label.simplified().replace('&', "&&"));
    }

    void redo() override
    {
        if (!m_edit.change) {
            revert(m_edit.redone);
            return;
        }
        apply([change = std::exchange(m_edit.change, {})](ProjectFile& project, const QByteArray&) {
            return project.record([&] { change(project); });
        });
    }

    void undo() override { revert(m_edit.undone); }

private:
    void revert(const std::function<void()>& show)
    {
        apply([](ProjectFile& project, const QByteArray& recorded) { return project.revert(recorded); });
        if (show)
            show();
    }

    void apply(const std::function<QByteArray(ProjectFile&, const QByteArray&)>& act)
    {
        m_session.queue({}, m_edit.topics, [act, recorded = m_recorded](ProjectFile& project, const Progress&) {
            // After a failure there is nothing to revert.
            *recorded = act(project, std::exchange(*recorded, {}));
            return [] {};
        });
    }

    Session& m_session;
    Edit m_edit;
    /// Used only by the writing lane.
    std::shared_ptr<QByteArray> m_recorded = std::make_shared<QByteArray>();
};

Session::Session(std::shared_ptr<ProjectFile> project, Jobs& jobs, QWidget* window)
    : m_project(std::move(project)), m_path(m_project->path()), m_jobs(jobs), m_window(window), m_rebuild(jobs, window),
      m_seenOutsideChanges(m_project->outsideChanges())
{
    connect(&m_rebuild, &Task::cancelled, this, [this] {
        m_knowledgeIsStale = true;
        emit knowledgeCancelled();
    });
    connect(&m_watch, &QTimer::timeout, this, &Session::lookForOutsideChanges);
    m_watch.start(1000);
    rebuildKnowledge();
}

Session::~Session()
{
    for (std::stop_source& write : m_longWrites)
        write.request_stop();
}

bool Session::isKnowledgeCurrent() const
{
    return m_knowledge && m_queuedWrites == 0 && !m_knowledgeIsStale && !m_rebuild.isRunning();
}

void Session::edit(Edit edit)
{
    m_undo.push(new EditCommand(*this, std::move(edit)));
}

void Session::reload()
{
    announce(Topic::Corpus | Topic::Review | Topic::Runs);
}

void Session::requestFolderImport()
{
    if (const QString folder = askFolder(m_window, Tr::tr("Import a folder")); !folder.isEmpty())
        requestImport({folder});
}

void Session::queue(const QString& label, Topics topics,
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
        if (error)
            showError(m_window, *error);
        else
            notify(Tr::tr("Cancelled. The project is as it was."));
        // A screen may already show what was not saved.
        announce(topics);
    };
    const std::stop_source stop = m_jobs.start(this, {label, Jobs::Lane::Writing, working, abandoned});
    if (!label.isEmpty())
        m_longWrites.push_back(stop);
}

void Session::announce(Topics topics)
{
    if (topics.testAnyFlags(Topic::Corpus | Topic::Review))
        rebuildKnowledge();
    emit changed(topics);
}

// A rebuild that is under way is left to finish, or a quick reviewer would never see one.
void Session::rebuildKnowledge()
{
    m_knowledgeIsStale = m_rebuild.isRunning();
    if (m_knowledgeIsStale)
        return;
    m_rebuild.start(
        Tr::tr("Building the graph"),
        [path = m_path, previous = m_knowledge](const Progress& progress) {
            ProjectFile project = ProjectFile::open(path);
            return loadKnowledge(project, progress, previous);
        },
        [this](std::shared_ptr<const Knowledge> next) {
            m_knowledge.swap(next);
            if (m_knowledgeIsStale)
                rebuildKnowledge();
            emit changed(Topic::Knowledge);
            m_jobs.discard(std::move(next));
        });
}

void Session::lookForOutsideChanges()
{
    m_watch.stop();
    const auto look = [project = m_project](const Progress&) { return project->outsideChanges(); };
    const auto compare = [this](qint64 changes) {
        m_watch.start();
        if (std::exchange(m_seenOutsideChanges, changes) != changes)
            reload();
    };
    m_jobs.start(this, {{}, Jobs::Lane::Writing, thenOnGui(look, compare), [this](const auto&) { m_watch.start(); }});
}

} // namespace tl
