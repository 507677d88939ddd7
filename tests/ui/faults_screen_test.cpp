#include "core/importing/sample.h"
#include "core/workspace/snapshot.h"
#include "ui/support/small_project.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/dialogs.h"
#include <QAbstractButton>
#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QTableView>

using namespace tl;
using namespace tl::testing;

namespace {

constexpr int placeColumn = 3;
const QString weakTest = "tests/test_returns.py::test_return_issues_a_credit_note";

struct Debugging : Driver {
    Debugging()
    {
        open(createSample(files().path("sample")));
        go(Screen::Faults);
        choose("formula", "Flow");
        choose("detector", "Overlap");
    }

    QString suspect() const { return column("ranking", placeColumn).value(0); }
    QString summary() const { return find<QLabel>("faultSummary").text(); }

    void choose(const QString& box, const QString& text)
    {
        auto& choices = find<QComboBox>(box);
        choices.setCurrentText(text);
        emit choices.activated(choices.currentIndex());
        settle();
    }
};

} // namespace

class FaultsScreenTest : public QObject {
    Q_OBJECT

private slots:
    void doesBothJobsFromAnEmptyProject()
    {
        Driver driver;
        const Scratch& files = driver.files();
        files.write("team/functions.csv", "name,description\nopen_tunnel,Open a static tunnel\nping,Send a probe\n");
        files.write("team/manual.md", "A static tunnel is fixed. Each static tunnel ends. No static tunnel moves.");
        driver.createProject({files.path("team"), files.write("coverage.csv", "test,outcome,a.c:1,a.c:2,a.c:3\n"
                                                                              "bad,fail,1,1,0\ngood,pass,1,0,1\n")});
        driver.go(Screen::Concepts);
        driver.select("candidates", "static tunnel");
        driver.press(Qt::Key_A);
        QCOMPARE(driver.session().snapshot()->review.decisions.size(), 1);
        driver.go(Screen::Recommend);
        driver.type("query", "Bring up the static tunnel");
        QCOMPARE(driver.column("results", 1), QStringList{"open_tunnel"});
        driver.go(Screen::Faults);
        QCOMPARE(driver.column("ranking", placeColumn).first(), "a.c:2");
    }

    void goesFromALineToItsTestsAndOverrulesAVerdict()
    {
        Debugging driver;
        QVERIFY(driver.summary().contains("3 failing · 41 passing · 3 possibly CC"));
        QCOMPARE(driver.suspect(), "returns.py:36");
        driver.select("ranking", "returns.py:22", placeColumn);
        QCOMPARE(driver.column("tests").size(), 6);

        driver.select("tests", weakTest);
        const QString details = driver.find<DetailView>("testDetails").toPlainText();
        QVERIFY(details.contains("stock.check_stock_level") && details.contains("Return 3 intact units"));
        driver.press(Qt::Key_C);
        QCOMPARE(driver.suspect(), "returns.py:22");
        driver.trigger("undo");
        QCOMPARE(driver.suspect(), "returns.py:36");
    }

    void followsTheMethodAndKeepsTheMarks()
    {
        Debugging driver;
        driver.select("ranking", "returns.py:36", placeColumn);
        driver.press(Qt::Key_I);
        QCOMPARE(driver.suspect(), "returns.py:37");
        driver.trigger("closeProject");
        driver.open(driver.files().path("sample/depot.testloom"));
        driver.go(Screen::Faults);
        driver.choose("formula", "Flow");
        driver.choose("detector", "Overlap");
        QCOMPARE(driver.suspect(), "returns.py:37");

        driver.select("ranking", "returns.py:36", placeColumn);
        driver.press(Qt::Key_I);
        driver.choose("strategy", "Flip");
        QCOMPARE(driver.suspect(), "returns.py:22");
        driver.choose("detector", "None");
        QCOMPARE(driver.suspect(), "returns.py:36");
    }

    void aStepLeadsToTheTestThatRanItsCase()
    {
        Driver driver;
        createSmallProject(driver);
        driver.session().requestImport(
            {driver.files().write("run.csv", "test,outcome,a.c:1\nsuite.a.one,fail,1\nsuite.b.two,pass,1\n")});
        driver.settle();
        driver.session().go({Screen::Graph, Link::Kind::Step, "Delete the static tunnel again"});
        QVERIFY(driver.follow("graphDetails", "b.py::two"));
        QVERIFY(driver.find<DetailView>("testDetails").toPlainText().startsWith("suite.b.two"));
    }

    void renamesARun()
    {
        Debugging driver;
        driver.trigger("renameRun");
        driver.type("answer", " ");
        QVERIFY(!driver.find("confirm").isEnabled());
        driver.type("answer", "Nightly");
        driver.click("confirm");
        QCOMPARE(driver.find<QComboBox>("run").currentText(), "Nightly");
    }

    void exportsWhatIsShown()
    {
        Debugging driver;
        driver.choose("strategy", "Flip");
        for (const QString format : {"csv", "json", "sarif", "html"}) {
            presetFileDialog({driver.files().path("report." + format)});
            driver.trigger("export_" + format);
            QVERIFY(contentOf(driver.files().path("report." + format)).contains("depot/returns.py"));
        }
        QCOMPARE(QJsonDocument::fromJson(contentOf(driver.files().path("report.json")))["lines"][0]["line"], 22);
    }

    void offersToReloadAChangedRun()
    {
        Driver driver;
        driver.createProject({driver.files().write("run.csv", "test,outcome,a.c:1,a.c:2\nt,fail,1,0\nu,pass,0,1\n")});
        driver.files().write("run.csv", "test,outcome,a.c:1,a.c:2\nt,pass,1,0\nu,fail,0,1\nv,pass,1,0\n");
        driver.go(Screen::Faults);
        QTRY_VERIFY(driver.find("changedBanner").isVisible());
        driver.find("changedBanner").findChild<QAbstractButton*>()->click();
        driver.settle();
        QCOMPARE(driver.column("ranking", placeColumn).first(), "a.c:2");
    }
};

TL_TEST(FaultsScreenTest)
#include "faults_screen_test.moc"
