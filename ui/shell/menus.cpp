#include "ui/shell/menus.h"

#include "core/base/tr.h"
#include "ui/shell/keys_dialog.h"
#include "ui/shell/preferences.h"
#include "ui/shell/screens.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_order.h"
#include "ui/widgets/icons.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace tl {

// The operators of Topics would hide the global one that joins keys.
using ::operator|;

namespace {

QAction* add(QMenu* menu, const QString& objectName, const QString& iconName, const QString& text,
             const QKeySequence& shortcut = {})
{
    QAction* action = namedAction(menu, objectName, iconName, text, shortcut);
    menu->addAction(action);
    return action;
}

void showAbout(QWidget* parent)
{
    const QStringList paragraphs{
        u"<b>Testloom %1</b>"_s.arg(QApplication::applicationVersion()),
        Tr::tr("From a manual case to its test, and from a red suite to the guilty line."),
        Tr::tr("Free software under the GNU General Public License, version 3. It comes with no warranty."),
    };
    QMessageBox::about(parent, Tr::tr("About Testloom"), "<p>" + paragraphs.join("</p><p>") + "</p>");
}

} // namespace

Menus::Menus(QMainWindow& window)
{
    addFileMenu(window);
    addEditMenu(window);
    addGoMenu(window);
    addHelpMenu(window);
    setProject(nullptr);
}

void Menus::setProject(QUndoStack* undo)
{
    if (undo != nullptr)
        m_undo.addStack(undo);
    m_undo.setActiveStack(undo);
    for (QAction* action : screens + QList{importFiles, importFolder, close, exports->menuAction()})
        action->setEnabled(undo != nullptr);
    back->setEnabled(false);
    forward->setEnabled(false);
}

void Menus::addFileMenu(QMainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&File"));
    diagnose = add(menu, "diagnoseFolder", "faults", Tr::tr("Dia&gnose a folder…"), Qt::CTRL | Qt::Key_D);
    diagnose->setStatusTip(Tr::tr("Runs its tests, and finds the lines that make them fail."));
    menu->addSeparator();
    newProject = add(menu, "newProject", "add", Tr::tr("&New project…"), QKeySequence::New);
    newFromFolder = add(menu, "newFromFolder", "sources", Tr::tr("Create a project from a &folder…"));
    newFromFolder->setStatusTip(Tr::tr("Reads the tests, libraries, manuals and coverage that the folder holds."));
    open = add(menu, "openProject", "file", Tr::tr("&Open a project…"), QKeySequence::Open);
    open->setStatusTip(Tr::tr("A project is one file, and saves itself as you work."));
    openSample = add(menu, "openSample", "play", Tr::tr("Open the &sample"));
    openSample->setStatusTip(Tr::tr("A small system with a manual, tests and one fault, to try every screen on."));
    QMenu* recent = menu->addMenu(Tr::tr("&Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu->addSeparator();
    importFiles = add(menu, "menuImportFiles", "import", Tr::tr("&Import files…"), Qt::CTRL | Qt::Key_I);
    importFolder = add(menu, "menuImportFolder", {}, Tr::tr("Import a fol&der…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I);
    exports = menu->addMenu(icon("export"), Tr::tr("&Export"));
    exports->setObjectName("exportMenu");
    menu->addSeparator();
    close = add(menu, "closeProject", {}, Tr::tr("&Close project"), Qt::CTRL | Qt::Key_W);
    connect(add(menu, "quit", {}, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q), &QAction::triggered, &window,
            &QWidget::close);
}

void Menus::addEditMenu(QMainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Edit"));
    QAction* undo = m_undo.createUndoAction(menu, Tr::tr("&Undo"));
    undo->setObjectName("undo");
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = m_undo.createRedoAction(menu, Tr::tr("&Redo"));
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    cancelJob = add(menu, "menuCancelJob", {}, Tr::tr("&Cancel the running job"), Qt::CTRL | Qt::Key_Period);
    menu->addSeparator();
    settings = add(menu, "settings", "settings", Tr::tr("&Settings…"), Qt::CTRL | Qt::Key_Comma);
}

void Menus::addGoMenu(QMainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Go"));
    auto* group = new QActionGroup(menu);
    for (const ScreenInfo& screen : tl::screens()) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + screens.size());
        QAction* action = add(menu, screen.name + u"Screen"_s, screen.name, Tr::tr(screen.title), Qt::CTRL | digit);
        action->setCheckable(true);
        screens.append(group->addAction(action));
    }
    menu->addSeparator();
    back = add(menu, "back", "back", Tr::tr("&Back"), Qt::ALT | Qt::Key_Left);
    forward = add(menu, "forward", "forward", Tr::tr("&Forward"), Qt::ALT | Qt::Key_Right);

    menu->addSeparator();
    connect(add(menu, "nextPane", {}, Tr::tr("&Next pane"), Qt::Key_F6), &QAction::triggered, &window,
            [&window] { moveFocus(window, 1, FocusStop::Pane); });
    connect(add(menu, "previousPane", {}, Tr::tr("&Previous pane"), Qt::SHIFT | Qt::Key_F6), &QAction::triggered,
            &window, [&window] { moveFocus(window, -1, FocusStop::Pane); });
}

void Menus::addHelpMenu(QMainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Help"));
    connect(add(menu, "keys", {}, Tr::tr("&Keys"), Qt::Key_F1), &QAction::triggered, this,
            [&window] { showKeys(window); });
    connect(add(menu, "about", "info", Tr::tr("&About Testloom")), &QAction::triggered, this,
            [&window] { showAbout(&window); });
}

void Menus::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentProjects())
        menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { emit recentChosen(path); });
    menu.setEnabled(!menu.isEmpty());
}

} // namespace tl
