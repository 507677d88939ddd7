#include "ui/session/session.h"

#include "core/base/tr.h"
#include "ui/session/places.h"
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
        const auto work = [act, recorded = m_recorded](ProjectFile& project, const Progress&) {
            // After a failure there is nothing to revert.
            *recorded = act(project, std::exchange(*recorded, {}));
        };
        m_session.write({}, m_edit.topics, work, [] {});
    }

    Session& m_session;
    Edit m_edit;
    /// Used only by the writing lane.
    std::shared_ptr<QByteArray> m_recorded = std::make_shared<QByteArray>();
};

Session::Session(std::shared_ptr<ProjectFile> project, Jobs& jobs, QWidget* window)
    : Workspace(std::move(project), jobs), m_window(window)
{
    connect(this, &Workspace::writeAbandoned, this, [this](const std::optional<Error>& error) {
        if (error)
            showErrorAndPlace(m_window, *error);
        else
            notify(Tr::tr("Cancelled. The project is as it was."));
    });
    follow();
}

void Session::edit(Edit edit)
{
    m_undo.push(new EditCommand(*this, std::move(edit)));
}

void Session::requestDiagnosis()
{
    if (const QString folder = askFolder(m_window, Tr::tr("Diagnose a folder")); !folder.isEmpty())
        go({Screen::Faults, Link::Kind::Folder, folder});
}

void Session::requestFolderImport()
{
    if (const QString folder = askFolder(m_window, Tr::tr("Import a folder")); !folder.isEmpty())
        requestImport({folder});
}

} // namespace tl
