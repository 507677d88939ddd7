#include "core/debugging/diagnosing.h"
#include "core/source/run_source.h"
#include "ui/session/tool_settings.h"
#include "ui/support/driver.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/dialogs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTableView>

using namespace tl;
using namespace tl::testing;

namespace {

/// A folder whose line 3 should have >=, which only experiments can tell.
struct Diagnosing : Driver {
    static constexpr int place = 3;
    static constexpr int message = 5;
    const QByteArray source = "def postage(amount, weight):\n    surcharge = weight * 2 + amount // 100\n"
                              "    is_free = amount > 50\n    return surcharge + (0 if is_free else 5)\n";

    Diagnosing()
    {
        QSettings().clear();
        files().write("shop/shipping.py", source);
        files().write("shop/test_shipping.py", "from shipping import postage\n"
                                               "def test_limit(): assert postage(50, 1) == 2\n"
                                               "def test_below(): assert postage(49, 2) == 9\n"
                                               "def test_above(): assert postage(200, 3) == 8\n"
                                               "def test_smoke(): postage(50, 1)\n");
    }

    void offer()
    {
        presetFileDialog({files().path("shop")});
        trigger("diagnoseFolder");
    }

    void confirm()
    {
        click("confirm");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void runWithoutExperiments()
    {
        ToolSettings{{}, 0}.save();
        offer();
        confirm();
    }

    bool asks(const QString& dialog) { return window().findChild<QDialog*>(dialog) != nullptr; }
    QStringList suspects() const { return column("ranking", place); }
    QString summary() const { return find<QLabel>("faultSummary").text(); }
    QString details(const QString& view) const { return find<DetailView>(view).toPlainText(); }
};

} // namespace

class DiagnosingScreenTest : public QObject {
    Q_OBJECT

private slots:
    void goesFromAFolderToTheGuiltyLineAndTheWeakTest()
    {
        Diagnosing driver;
        driver.offer();
        QCOMPARE(driver.find<QLineEdit>("testCommand").text(), "python3 -m pytest");
        driver.confirm();
        QVERIFY(driver.find<QLabel>("liveCounts").text().startsWith("3 passed · 1 failed"));
        QVERIFY(driver.find<QPlainTextEdit>("suiteOutput").toPlainText().contains("collected 4 items"));
        QCOMPARE(driver.column("tests").first(), "test_shipping.py::test_limit");
        QVERIFY(driver.column("tests", Diagnosing::message).first().contains("assert 7 == 2"));
        QVERIFY(driver.suspects().first() != "shipping.py:3");

        QVERIFY(driver.asks("experimentsNotice"));
        driver.confirm();
        QCOMPARE(driver.suspects().first(), "shipping.py:3");
        QVERIFY(driver.details("lineDetails").contains("Mended:  test_limit"));
        QVERIFY(driver.follow("lineDetails", "Copy the diff"));
        QVERIFY(QApplication::clipboard()->text().startsWith("--- a/shipping.py\n"));

        QVERIFY(driver.follow("lineDetails", "This is the fault"));
        QVERIFY(driver.follow("lineDetails", "Try the passing tests"));
        QVERIFY(!driver.asks("experimentsNotice"));
        driver.select("tests", "test_shipping.py::test_smoke");
        QVERIFY2(driver.details("testDetails").contains("It lacks a check"), qPrintable(driver.details("testDetails")));

        driver.trigger("closeProject");
        driver.offer();
        QCOMPARE(driver.suspects().first(), "shipping.py:3");
        QVERIFY(driver.summary().contains("3 CC by trial"));
    }

    void keepsTheRowUnderTheMouse()
    {
        Diagnosing driver;
        driver.runWithoutExperiments();
        const QString pointedAt = driver.suspects().first();
        auto& view = driver.find<QTableView>("ranking");
        QCursor::setPos(view.viewport()->mapToGlobal(view.visualRect(view.model()->index(0, 0)).center()));
        QTRY_VERIFY(view.viewport()->underMouse());
        driver.trigger("tryChanges");
        driver.confirm();
        QCOMPARE(driver.suspects().first(2), QStringList({pointedAt, "shipping.py:3"}));
        QCursor::setPos(driver.window().mapToGlobal(QPoint(1, 1)));
        QTRY_COMPARE(driver.suspects().first(), "shipping.py:3");
    }

    void triesOnlyTheLineThatItIsPointedAt()
    {
        Diagnosing driver;
        driver.runWithoutExperiments();
        driver.select("ranking", "shipping.py:2", Diagnosing::place);
        driver.press(Qt::Key_T);
        driver.confirm();
        QVERIFY(driver.details("lineDetails").contains("changes tried"));
        driver.select("ranking", "shipping.py:3", Diagnosing::place);
        QVERIFY(!driver.details("lineDetails").contains("tried"));
    }

    void followsAnEditAndComparesTheRuns()
    {
        Diagnosing driver;
        driver.runWithoutExperiments();
        driver.files().write("shop/shipping.py", "# Postage.\n\n" + QByteArray(driver.source).replace(" > ", " >= "));
        QTRY_COMPARE_WITH_TIMEOUT(driver.column("source").size(), 6, patienceMs);
        const QStringList scores = driver.column("source", 1);
        QVERIFY(scores[1].isEmpty() && !scores[3].isEmpty() && scores[4].isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("changedBanner").isVisible(), patienceMs);

        driver.useNotingEditor();
        driver.select("ranking", "shipping.py:4", Diagnosing::place);
        driver.press(Qt::Key_E);
        QCOMPARE(driver.takeOpenedPlace(), driver.files().path("shop/shipping.py:6"));

        driver.trigger("runFailing");
        QVERIFY(driver.summary().startsWith("0 failing · 4 passing"));
        QVERIFY(driver.find<QLabel>("liveCounts").text().startsWith("1 passed · 0 failed"));
        driver.trigger("compareRuns");
        QVERIFY(driver.details("comparison").contains("Mended: 1\ntest_shipping.py::test_limit"));
    }

    void readsTheSourceOnlyWhenItsStampsDiffer()
    {
        const Scratch files;
        files.write("shop/a.py", "x = 1");
        RunOrigin origin;
        origin.sourceRoot = files.path("shop");
        origin.suite.sourceHash = hashOfSources(origin.sourceRoot);
        const SourceLook first = lookAtSource(origin, {});
        QVERIFY(!first.hasChanged);
        QVERIFY(lookAtSource(origin, {first.stamps, true}).hasChanged);
        files.write("shop/a.py", "x = 12");
        const SourceLook edited = lookAtSource(origin, first);
        QVERIFY(edited.hasChanged);
        files.write("shop/a.py", "x = 1");
        QVERIFY(!lookAtSource(origin, edited).hasChanged);
    }

    void auditsAGreenSuite()
    {
        Diagnosing driver;
        driver.files().write("shop/test_shipping.py",
                             "from shipping import postage\ndef test_smoke(): postage(1, 1)\n");
        driver.runWithoutExperiments();
        driver.trigger("tryChanges");
        driver.confirm();
        QCOMPARE(driver.column("unchecked", 1), QStringList{"postage"});
        QVERIFY(driver.summary().endsWith("1 unchecked"));
    }

    void asksBeforeACommandFromAProjectFile()
    {
        Diagnosing driver;
        runCli({"diagnose", driver.files().path("shop"), "--budget", "0", "--project", driver.projectPath()});
        ToolSettings{{}, 0}.save();
        driver.open(driver.projectPath());
        driver.go(Screen::Faults);
        driver.trigger("runAgain");
        QVERIFY(driver.find<QLabel>("suiteMessage").text().contains("you have not run it here yet"));
        QVERIFY(driver.find<QLabel>("liveCounts").text().isEmpty());
        driver.confirm();
        driver.trigger("runAgain");
        QVERIFY(!driver.asks("suiteDialog"));
        QCOMPARE(driver.find<QComboBox>("run").count(), 3);
    }

    void offersADroppedFolderAndShowsWhyItCannotRun()
    {
        Diagnosing driver;
        driver.files().write("shop/test_shipping.py", "import no_such_package\n");
        driver.createProject();
        driver.go(Screen::Faults);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(driver.files().path("shop"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        driver.settle();
        driver.confirm();
        QVERIFY(driver.find<QPlainTextEdit>("suiteOutput").toPlainText().contains("No module named 'no_such_package'"));
        QVERIFY(driver.find<Banner>("recordingError").text().contains("pip install"));
        driver.click("cancelRecording");
        QVERIFY(!driver.find("recordingPanel").isVisible());
        QCOMPARE(driver.find<QComboBox>("run").count(), 0);
    }

    void keepsTheTestsThatEndedBeforeCancel()
    {
        Diagnosing driver;
        driver.files().write("shop/test_slow.py", "import time\ndef test_slow(): time.sleep(600)\n");
        driver.offer();
        driver.find<QAbstractButton>("confirm").click();
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLabel>("liveCounts").text().startsWith("3 passed · 1 failed"),
                                 patienceMs);
        driver.click("cancelRecording");
        QVERIFY(driver.summary().startsWith("1 failing · 3 passing"));
        QVERIFY(driver.find<Banner>("warningsBanner").text().contains("The run was stopped"));
    }
};

TL_TEST(DiagnosingScreenTest)
#include "diagnosing_screen_test.moc"
