#pragma once

#include "core/base/tr.h"
#include "core/workspace/workspace.h"
#include "ui/session/link.h"
#include "ui/session/task.h"

#include <QUndoStack>

namespace tl {

/// The window's face on the workspace. It adds undo, links between screens, and messages to the user.
class Session : public Workspace {
    Q_OBJECT

public:
    /// Errors are shown over `window`.
    Session(std::shared_ptr<ProjectFile> project, Jobs& jobs, QWidget* window);

    QUndoStack& undoStack() { return m_undo; }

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

    void go(const Link& link) { emit linkFollowed(link); }
    /// Asks the Sources screen to import these files and folders; with none, to ask the user for files.
    void requestImport(const QStringList& paths = {}) { emit importRequested(paths); }
    /// The same for files that the user picks, but the screen that is shown stays.
    void requestImportHere() { emit importRequestedHere(); }
    /// As requestImport(), for a folder that the user picks.
    void requestFolderImport();
    /// Asks for a folder, whose tests the Faults screen then offers to run.
    void requestDiagnosis();
    /// Asks the Sources screen to read again the files of these sources that have changed.
    void requestRefresh(const std::vector<SourceSummary>& sources) { emit refreshRequested(sources); }
    /// Shows a passing message in the status bar.
    void notify(const QString& text) { emit notified(text); }
    void notifySaved(const QString& path) { notify(Tr::tr("Saved %1").arg(path)); }

signals:

    void linkFollowed(const tl::Link& link);
    void importRequested(const QStringList& paths);
    void importRequestedHere();
    void refreshRequested(const std::vector<tl::SourceSummary>& sources);
    void notified(const QString& text);

private:
    class EditCommand;
    QWidget* m_window;
    QUndoStack m_undo;
};

} // namespace tl
