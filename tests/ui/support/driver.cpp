#include "ui/support/driver.h"

#include "ui/session/page.h"
#include "ui/session/tool_settings.h"
#include "ui/shell/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextBrowser>

namespace tl::testing {

Driver::Driver()
{
    theme::apply(theme::Scheme::Light);
    m_window.resize(1280, 720);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window, patienceMs))
        throw std::runtime_error("The window did not open");
}

void Driver::createProject(const QStringList& paths)
{
    presetFileDialog({projectPath()});
    trigger("newProject");
    if (!paths.isEmpty()) {
        presetFileDialog(paths);
        trigger("menuImportFiles");
    }
}

void Driver::open(const QString& path)
{
    presetFileDialog({path});
    trigger("openProject");
}

void Driver::openSample()
{
    click("openSampleButton");
    delete &find("suiteDialog");
    settle();
}

void Driver::go(Screen screen)
{
    trigger(screens()[static_cast<int>(screen)].name + u"Screen"_s);
}

void Driver::settle()
{
    QTest::qWait(1);
    if (!QTest::qWaitFor([this] { return m_window.jobs().isIdle(); }, patienceMs))
        throw std::runtime_error("A job does not end");
    // The offscreen platform leaves no window active after a dialog.
    if (QApplication::activeWindow() == nullptr) {
        m_window.activateWindow();
        QTest::qWait(1);
    }
    watchModels();
}

void Driver::trigger(const QString& action)
{
    if (!find<QAction>(action).isEnabled())
        throw std::runtime_error(action.toStdString() + " is disabled");
    find<QAction>(action).trigger();
    settle();
}

void Driver::click(const QString& button)
{
    find<QAbstractButton>(button).click();
    settle();
}

void Driver::type(const QString& field, const QString& text)
{
    QWidget& widget = find(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Backspace);
    for (const QChar character : text) {
        const Qt::Key key = character == '\n' ? Qt::Key_Return : Qt::Key_unknown;
        QTest::sendKeyEvent(QTest::Click, &widget, key, QString(character), Qt::NoModifier);
    }
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QWidget* focus = QApplication::focusWidget();
    QTest::keyClick(focus != nullptr ? focus : &m_window, key, modifiers);
    settle();
}

QStringList Driver::column(const QString& view, int column) const
{
    const QAbstractItemModel& model = *find<QAbstractItemView>(view).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts.append(model.index(row, column).data().toString());
    return texts;
}

void Driver::select(const QString& view, const QString& text, int column)
{
    const int row = static_cast<int>(this->column(view, column).indexOf(text));
    if (row < 0)
        throw std::runtime_error(u"%1 has no row '%2'"_s.arg(view, text).toStdString());
    auto& list = find<QAbstractItemView>(view);
    list.setFocus();
    list.selectionModel()->setCurrentIndex(list.model()->index(row, column),
                                           QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    settle();
}

bool Driver::follow(const QString& view, const QString& text)
{
    auto& browser = find<QTextBrowser>(view);
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.isAnchor() && block.text().mid(range.start, range.length) == text) {
                emit browser.anchorClicked(range.format.anchorHref());
                settle();
                return true;
            }
        }
    }
    return false;
}

QString Driver::takeError()
{
    const std::unique_ptr<QMessageBox> box(m_window.findChild<QMessageBox*>("error"));
    return box ? box->text() : QString();
}

void Driver::reveal(const QString& widget)
{
    for (QWidget* part = &find(widget); part->parentWidget() != nullptr; part = part->parentWidget()) {
        if (auto* tabs = qobject_cast<QTabWidget*>(part->parentWidget()->parentWidget()))
            tabs->setCurrentWidget(part);
    }
    settle();
}

void Driver::useNotingEditor()
{
    ToolSettings settings = ToolSettings::load();
    settings.editor = uR"(sh -c 'echo "$1:$2" > "$0"' %1 {file} {line})"_s.arg(m_files.path("opened"));
    settings.save();
}

QString Driver::takeOpenedPlace() const
{
    QFile note(m_files.path("opened"));
    if (!QTest::qWaitFor([&] { return note.size() > 0; }, patienceMs))
        throw std::runtime_error("The editor was not started");
    const QString place = QString::fromUtf8(contentOf(note.fileName())).trimmed();
    note.remove();
    return place;
}

QObjectList Driver::candidates(const QString& name) const
{
    QObjectList found;
    for (const Page* page : m_window.findChildren<Page*>()) {
        if (page->isVisible())
            found += page->findChildren<QObject*>(name);
    }
    return found + m_window.findChildren<QObject*>(name);
}

void Driver::watchModels()
{
    for (const QAbstractItemView* view : m_window.findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* model = view->model();
        // QListWidget's model is Qt's own, and cannot be questioned while it is destroyed.
        if (model != nullptr && !view->inherits("QListWidget") &&
            model->findChild<QAbstractItemModelTester*>() == nullptr)
            new QAbstractItemModelTester(model, model);
    }
}

} // namespace tl::testing
