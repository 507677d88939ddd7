#pragma once

#include <QObject>
#include <QUndoGroup>

class QAction;
class QMainWindow;
class QMenu;

namespace tl {

/// The window's menu bar and its actions. The window connects them.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(QMainWindow& window);

    /// Enables what needs a project, and lets Undo and Redo act on `undo`. Null means that none is open.
    void setProject(QUndoStack* undo);

    QAction* diagnose = nullptr;
    QAction* newProject = nullptr;
    QAction* newFromFolder = nullptr;
    QAction* open = nullptr;
    QAction* openSample = nullptr;
    QAction* importFiles = nullptr;
    QAction* importFolder = nullptr;
    QAction* close = nullptr;
    QAction* cancelJob = nullptr;
    QAction* settings = nullptr;
    QAction* back = nullptr;
    QAction* forward = nullptr;
    /// In the order of Screen.
    QList<QAction*> screens;
    /// The window fills it as it opens.
    QMenu* exports = nullptr;

signals:
    void recentChosen(const QString& path);

private:
    void addFileMenu(QMainWindow& window);
    void addEditMenu(QMainWindow& window);
    void addGoMenu(QMainWindow& window);
    void addHelpMenu(QMainWindow& window);
    void fillRecent(QMenu& menu);

    QUndoGroup m_undo;
};

} // namespace tl
