#pragma once

#include "core/base/tr.h"
#include "core/store/project_file.h"
#include "ui/session/link.h"
#include "ui/session/task.h"

#include <QTimer>
#include <QUndoStack>

namespace tl {

struct Knowledge;

/// What has changed: three parts of the project file, and the snapshot that is derived from the first two.
enum class Topic { Corpus = 1, Review = 2, Runs = 4, Knowledge = 8 };
using Topics = QFlags<Topic>;
Q_DECLARE_OPERATORS_FOR_FLAGS(Topics)

/// The open project, as the screens share it. It lives, with its screens, until the project is closed.
class Session : public QObject {
    Q_OBJECT

public:
    /// Errors are shown over `window`.
    Session(std::shared_ptr<ProjectFile> project, Jobs& jobs, QWidget* window);
    ~Session() override;

    /// For a Task's work, which opens a connection of its own with ProjectFile::open().
    const QString& path() const { return m_path; }
    Jobs& jobs() const { return m_jobs; }
    QUndoStack& undoStack() { return m_undo; }

    /// The latest snapshot; null until the first has been built.
    const std::shared_ptr<const Knowledge>& knowledge() const { return m_knowledge; }
    /// Whether the snapshot has every change that has been asked for.
    bool isKnowledgeCurrent() const;

    /// A quick curation act, which Undo reverts and Redo repeats. `change` runs on another thread, after
    /// earlier changes, and changed(topics) follows. `undone` and `redone` run at once, for a screen that
    /// shows an act before it is saved.
    struct Edit {
        QString label;
        Topics topics;
        std::function<void(ProjectFile&)> change;
        std::function<void()> undone = {};
        std::function<void()> redone = {};
    };
    void edit(Edit edit);

    /// A long change that is not undone, such as an import: `work(ProjectFile&, const Progress&)` runs on
    /// another thread, with progress and Cancel; then `done(result)` and changed(topics) on this one.
    template <typename Work, typename Done>
    void write(const QString& label, Topics topics, Work work, Done done)
    {
        queue(label, topics, thenOnGui(std::move(work), std::move(done)));
    }

    /// Reads the project again.
    void reload();

    void go(const Link& link) { emit linkFollowed(link); }
    /// Asks the Sources screen to import these files and folders; with none, to ask the user for files.
    void requestImport(const QStringList& paths = {}) { emit importRequested(paths); }
    /// The same, for a folder that the user picks.
    void requestFolderImport();
    /// Shows a passing message in the status bar.
    void notify(const QString& text) { emit notified(text); }
    void notifySaved(const QString& path) { notify(Tr::tr("Saved %1").arg(path)); }

signals:
    void changed(tl::Topics topics);
    void knowledgeCancelled();
    void linkFollowed(const tl::Link& link);
    void importRequested(const QStringList& paths);
    void notified(const QString& text);

private:
    class EditCommand;
    void queue(const QString& label, Topics topics, std::function<Jobs::Finish(ProjectFile&, const Progress&)> work);
    void announce(Topics topics);
    void rebuildKnowledge();
    void lookForOutsideChanges();

    /// Used only by the writing lane.
    std::shared_ptr<ProjectFile> m_project;
    QString m_path;
    Jobs& m_jobs;
    QWidget* m_window;
    QUndoStack m_undo;
    std::vector<std::stop_source> m_longWrites;
    int m_queuedWrites = 0;

    std::shared_ptr<const Knowledge> m_knowledge;
    Task m_rebuild;
    bool m_knowledgeIsStale = false;

    QTimer m_watch;
    qint64 m_seenOutsideChanges;
};

} // namespace tl
