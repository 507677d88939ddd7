#include "ui/session/page.h"
#include "ui/shell/screens.h"
#include "ui/support/small_project.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QTableView>

using namespace tl;
using namespace tl::testing;

namespace {

void drop(Driver& driver, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&driver.window(), &enter);
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&driver.window(), &release);
    driver.settle();
}

QString counts(const Driver& driver)
{
    return driver.find<QLabel>("projectCounts").text();
}

bool hasName(const QWidget& widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return !widget.accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty());
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenOfTheSampleFitsAndNamesItsControls()
    {
        Driver driver;
        driver.openSample();
        for (const ScreenInfo& screen : screens()) {
            driver.press(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(screen.screen)), Qt::ControlModifier);
            const QWidget& page = driver.find(screen.name + u"Page"_s);
            QVERIFY2(page.isVisible(), screen.name);
            QCOMPARE(driver.window().size(), QSize(1280, 720));
            QCOMPARE(driver.takeError(), QString());
            for (const QWidget* control : page.findChildren<QWidget*>()) {
                if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 &&
                    control->focusProxy() == nullptr)
                    QVERIFY2(hasName(*control),
                             qPrintable(u"%1: %2 %3"_s.arg(screen.name, control->metaObject()->className(),
                                                           control->objectName())));
            }
        }
    }

    void anEmptyProjectSaysWhatEachScreenNeeds()
    {
        Driver driver;
        driver.createProject();
        for (const ScreenInfo& screen : screens()) {
            driver.go(screen.screen);
            const QWidget& page = driver.find(screen.name + u"Page"_s);
            const auto* empty = page.findChild<QWidget*>("emptyState", Qt::FindDirectChildrenOnly);
            QVERIFY2(empty->isVisible() && empty->findChild<QAbstractButton*>() != nullptr, screen.name);
        }
    }

    void aDroppedFolderBecomesAProject()
    {
        Driver driver;
        driver.files().write("suite/manual.txt", "A tunnel carries packets.");
        presetFileDialog({driver.projectPath()});
        drop(driver, driver.files().path("suite"));
        QVERIFY(counts(driver).startsWith("1 document "));
        drop(driver, driver.files().write("more.txt", "A route has a metric."));
        QVERIFY(counts(driver).startsWith("2 documents"));

        driver.trigger("closeProject");
        QVERIFY(driver.column("recentProjects").first().startsWith("test "));
        drop(driver, driver.projectPath());
        QVERIFY(counts(driver).startsWith("2 documents"));
    }

    void aForeignFileIsRefusedAndKept()
    {
        Driver driver;
        createSmallProject(driver);
        const QString foreign = driver.files().write("notes.testloom", "my notes");
        driver.open(foreign);
        QVERIFY(driver.takeError().contains("notes.testloom"));
        presetFileDialog({foreign});
        driver.trigger("newProject");
        QVERIFY(driver.takeError().contains("exists already"));
        QCOMPARE(contentOf(foreign), "my notes");
        QCOMPARE(driver.session().path(), driver.projectPath());
    }

    void settingsChangeTheColoursAndTheGraph()
    {
        Driver driver;
        createSmallProject(driver);
        driver.trigger("settings");
        driver.find<QComboBox>("scheme").setCurrentText("Dark");
        driver.click("reviewedOnly");
        driver.find<QDialog>("settingsDialog").accept();
        driver.settle();
        QVERIFY(theme::isDark());
        QVERIFY(counts(driver).contains(" 0 concepts"));
        driver.trigger("undo");
        QVERIFY(!counts(driver).contains(" 0 concepts"));
    }

    void aTableSortsCopiesAndExports()
    {
        Driver driver;
        createSmallProject(driver);
        driver.go(Screen::Concepts);
        driver.find<QTableView>("candidates").horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
        QVERIFY(std::ranges::is_sorted(driver.column("candidates"), {},
                                       [](const QString& term) { return term.toCaseFolded(); }));
        driver.select("candidates", "static tunnel");
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith("static tunnel\tPending\t"));

        presetFileDialog({driver.files().path("table.csv")});
        driver.find("candidatesPanel").findChild<QAction*>("exportTable")->trigger();
        QTRY_COMPARE(contentOf(driver.files().path("table.csv")).count('\n'), driver.column("candidates").size() + 1);
    }
};

TL_TEST(ShellTest)
#include "shell_test.moc"
