#pragma once

#include "support/testing.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"

#include <stdexcept>

namespace tl::testing {

/// The real window, driven as a user drives it. Every model that it shows is watched by QAbstractItemModelTester.
/// Its acts return when the work that they start has ended.
class Driver {
public:
    /// Shows the welcome page.
    Driver();

    /// A folder for the test's files.
    const Scratch& files() const { return m_files; }
    QString projectPath() const { return m_files.path("test.testloom"); }
    MainWindow& window() { return m_window; }
    Session& session() const { return *m_window.session(); }

    /// Creates the project through the File menu, then imports the paths, if any, as the dialog would.
    void createProject(const QStringList& paths = {});
    void open(const QString& path);
    /// Opens the sample from the welcome page, and declines to run its tests.
    void openSample();
    void go(Screen screen);
    /// Waits until no job runs.
    void settle();

    /// By object name, on the screen that is shown or else anywhere in the window.
    template <typename Type = QWidget>
    Type& find(const QString& name) const
    {
        for (QObject* object : candidates(name)) {
            if (auto* found = dynamic_cast<Type*>(object))
                return *found;
        }
        throw std::runtime_error("The window has nothing called " + name.toStdString());
    }

    void trigger(const QString& action);
    void click(const QString& button);
    /// Replaces the text of a field, key by key.
    void type(const QString& field, const QString& text);
    /// Sends a key to the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// The texts of a view's column, from the top.
    QStringList column(const QString& view, int column = 0) const;
    /// Makes current the first row that has this text in the column, and gives the view the focus.
    void select(const QString& view, const QString& text, int column = 0);
    /// Follows the first link of a text view that has this text, as a click would. False if there is none.
    bool follow(const QString& view, const QString& text);
    /// Closes the error dialog and returns its text; empty if there is none.
    QString takeError();
    /// Turns to the tabs that hold the widget.
    void reveal(const QString& widget);

    /// Sets an editor that only notes what it is asked to open.
    void useNotingEditor();
    /// Waits for its next note, "file:line".
    QString takeOpenedPlace() const;

private:
    QObjectList candidates(const QString& name) const;
    void watchModels();

    Scratch m_files;
    MainWindow m_window;
};

} // namespace tl::testing
