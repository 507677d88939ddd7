#pragma once

#include "ui/session/link.h"
#include "ui/session/task.h"

#include <QMainWindow>

namespace tl {

class Menus;
class ProjectFile;
class Session;
class StatusBar;
class WelcomePage;
class ProjectView;

/// Opens and closes projects, and joins the menus, the rail and the status bar to the open one.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// Returns at once. If the file is refused, the project that was open stays open.
    /// A folder opens the project that keeps its runs, and its tests are offered.
    void openProject(const QString& path);

    /// Null while no project is open.
    Session* session() const;
    const Jobs& jobs() const { return m_jobs; }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void buildInterface();
    void connectMenus();
    void showSettings();
    void showExports();

    void createProject(const QStringList& sources);
    void openSample();
    void load(std::function<ProjectFile(const Progress&)> open, const Link& first, const QStringList& sources = {});
    void showProject(std::shared_ptr<ProjectFile> project, Screen first);
    void closeProject();

    Jobs m_jobs;
    Task m_opening;
    std::unique_ptr<Menus> m_menus;
    StatusBar* m_status = nullptr;
    QWidget* m_rail = nullptr;
    WelcomePage* m_welcome = nullptr;
    std::unique_ptr<ProjectView> m_view;
};

} // namespace tl
