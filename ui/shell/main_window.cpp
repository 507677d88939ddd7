#include "ui/shell/main_window.h"

#include "core/debugging/diagnosing.h"
#include "core/importing/sample.h"
#include "ui/shell/menus.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_view.h"
#include "ui/shell/rail.h"
#include "ui/shell/settings_dialog.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/welcome_page.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus_order.h"

#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>

namespace tl {

namespace {

constexpr int messageMs = 6000;

QString projectFilter()
{
    return Tr::tr("Testloom projects") + " (*.testloom);;" + Tr::tr("All files") + " (*)";
}

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(QDir::cleanPath(url.toLocalFile()));
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() : m_opening(m_jobs, this)
{
    setWindowIcon(QIcon(":/icons/testloom.svg"));
    setAcceptDrops(true);
    buildInterface();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow() = default;

Session* MainWindow::session() const
{
    return m_view ? &m_view->session() : nullptr;
}

// It runs again when the language changes.
void MainWindow::buildInterface()
{
    m_view.reset();
    setMenuBar(new QMenuBar);
    m_menus = std::make_unique<Menus>(*this);
    m_status = new StatusBar(m_jobs);
    setStatusBar(m_status);
    m_rail = new Rail(m_menus->screens, m_menus->back, m_menus->forward);
    m_welcome = new WelcomePage({m_menus->diagnose, m_menus->openSample, m_menus->newFromFolder, m_menus->open});
    setCentralWidget(new QWidget);
    rowOf({m_rail, m_welcome}, centralWidget())->setSpacing(0);
    connect(m_welcome, &WelcomePage::projectChosen, this, &MainWindow::openProject);
    connectMenus();
    closeProject();
}

void MainWindow::connectMenus()
{
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_menus->diagnose, [this] {
        if (m_view)
            session()->requestDiagnosis();
        else if (const QString folder = askFolder(this, Tr::tr("Diagnose a folder")); !folder.isEmpty())
            openProject(folder);
    });
    on(m_menus->newProject, [this] { createProject({}); });
    on(m_menus->newFromFolder, [this] {
        if (const QString folder = askFolder(this, Tr::tr("Create a project from a folder")); !folder.isEmpty())
            createProject({folder});
    });
    on(m_menus->open, [this] {
        if (const QString path = askFileToOpen(this, Tr::tr("Open a project"), projectFilter()); !path.isEmpty())
            openProject(path);
    });
    on(m_menus->openSample, &MainWindow::openSample);
    on(m_menus->importFiles, [this] { session()->requestImport(); });
    on(m_menus->importFolder, [this] { session()->requestFolderImport(); });
    on(m_menus->close, &MainWindow::closeProject);
    on(m_menus->cancelJob, [this] { m_jobs.cancelShown(); });
    on(m_menus->settings, &MainWindow::showSettings);
    on(m_menus->back, [this] { m_view->goBack(); });
    on(m_menus->forward, [this] { m_view->goForward(); });
    for (int at = 0; at < m_menus->screens.size(); ++at)
        on(m_menus->screens[at], [this, at] { m_view->follow({static_cast<Screen>(at)}); });
    connect(m_menus->exports, &QMenu::aboutToShow, this, &MainWindow::showExports);
    connect(m_menus.get(), &Menus::recentChosen, this, &MainWindow::openProject);
}

void MainWindow::showSettings()
{
    auto* dialog = new SettingsDialog(session(), this);
    connect(dialog, &QDialog::accepted, this, [this, language = Preferences::load().language] {
        if (language == Preferences::load().language)
            return;
        const QString path = m_view ? session()->path() : QString();
        buildInterface();
        if (!path.isEmpty())
            openProject(path);
    });
    dialog->open();
}

void MainWindow::showExports()
{
    QMenu& menu = *m_menus->exports;
    menu.clear();
    const Page& page = m_view->currentPage();
    menu.addActions(page.exportActions() + page.tableExports());
    if (menu.isEmpty())
        menu.addAction(Tr::tr("Nothing to export on this screen"))->setEnabled(false);
}

void MainWindow::openProject(const QString& path)
{
    if (QFileInfo(path).isDir()) {
        const QString folder = QDir(path).canonicalPath();
        load([folder](const Progress&) { return ProjectFile::openOrCreate(projectPathFor(folder)); },
             {Screen::Faults, Link::Kind::Folder, folder});
        return;
    }
    const bool wasLatest = recentProjects().value(0) == QFileInfo(path).absoluteFilePath();
    const int last = wasLatest ? QSettings().value("lastScreen").toInt() : 0;
    load([path](const Progress&) { return ProjectFile::open(path); },
         {static_cast<Screen>(std::clamp<int>(last, 0, m_menus->screens.size() - 1))});
}

void MainWindow::createProject(const QStringList& sources)
{
    const QFileInfo first(sources.value(0));
    const QString suggestion = sources.isEmpty() ? Tr::tr("Untitled") : first.dir().filePath(first.completeBaseName());
    const QString path = askNewFile(this, Tr::tr("Save the new project as"), suggestion + ".testloom", projectFilter());
    if (path.isEmpty())
        return;
    if (QFileInfo(path).size() > 0)
        showError(this, Error(Tr::tr("That file exists already. Open it, or choose another name."), path));
    else
        load([path](const Progress&) { return ProjectFile::openOrCreate(path); }, {Screen::Sources}, sources);
}

void MainWindow::openSample()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/testloom/sample";
    load([folder](const Progress& progress) { return ProjectFile::open(createSample(folder, progress)); },
         {Screen::Faults, Link::Kind::Folder, folder});
}

void MainWindow::load(std::function<ProjectFile(const Progress&)> open, const Link& first, const QStringList& sources)
{
    m_opening.start(
        Tr::tr("Opening the project"),
        [open = std::move(open)](const Progress& progress) { return std::make_shared<ProjectFile>(open(progress)); },
        [this, first, sources](std::shared_ptr<ProjectFile> project) {
            showProject(std::move(project), first.screen);
            if (first.kind != Link::Kind::None)
                session()->go(first);
            if (!sources.isEmpty())
                session()->requestImport(sources);
        });
}

void MainWindow::showProject(std::shared_ptr<ProjectFile> project, Screen first)
{
    closeProject();
    const QFileInfo file(project->path());
    m_view = std::make_unique<ProjectView>(std::move(project), m_jobs, this);
    m_menus->setProject(&session()->undoStack());
    connect(session(), &Session::notified, this,
            [this](const QString& text) { m_status->showMessage(text, messageMs); });
    connect(session(), &Session::changed, this, [this] { m_status->showCounts(session()->snapshot().get()); });
    connect(m_view.get(), &ProjectView::moved, this, [this](Screen screen) {
        m_menus->screens[static_cast<int>(screen)]->setChecked(true);
        m_menus->back->setEnabled(m_view->canGoBack());
        m_menus->forward->setEnabled(m_view->canGoForward());
        QSettings().setValue("lastScreen", static_cast<int>(screen));
    });
    m_view->follow({first});

    m_welcome->hide();
    m_rail->show();
    centralWidget()->layout()->addWidget(m_view.get());
    m_view->setVisible(true);
    m_view->currentPage().setFocus();
    setWindowTitle(u"%1 — Testloom"_s.arg(file.completeBaseName().replace("[*]", "[*][*]")));
    addRecentProject(file.filePath());
}

void MainWindow::closeProject()
{
    m_menus->setProject(nullptr);
    m_view.reset();
    m_status->showCounts(nullptr);
    m_rail->hide();
    m_welcome->show();
    m_welcome->setFocus();
    setWindowTitle(u"Testloom"_s);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocus(*this, next ? 1 : -1, FocusStop::Control);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // The dragging program waits for the drop to end, so any dialog opens after it.
    QTimer::singleShot(0, this, [this, paths = localPaths(*event->mimeData())] {
        if (paths.size() == 1 && ProjectFile::isProject(paths.first()))
            openProject(paths.first());
        else if (m_view && m_view->currentPage().place().screen == Screen::Faults && paths.size() == 1 &&
                 QFileInfo(paths.first()).isDir())
            session()->go({Screen::Faults, Link::Kind::Folder, paths.first()});
        else if (m_view)
            session()->requestImport(paths);
        else
            createProject(paths);
    });
    event->acceptProposedAction();
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        m_menus->back->trigger();
    else if (event->button() == Qt::ForwardButton)
        m_menus->forward->trigger();
}

} // namespace tl
