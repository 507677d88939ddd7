#include "core/store/corpus_store.h"
#include "ui/support/driver.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"

#include <QComboBox>
#include <QLineEdit>

using namespace tl;
using namespace tl::testing;

namespace {

enum SourceColumn { Name, Kind, Files, Documents, Functions, Steps, WarningCount };

} // namespace

class SourcesScreenTest : public QObject {
    Q_OBJECT

private slots:
    void importsRefreshesAndRemovesAFolder()
    {
        Driver driver;
        driver.files().write("team/a.md", "A port opens.");
        driver.files().write("team/bad.jsonl", "\n{");
        driver.createProject();
        presetFileDialog({driver.files().path("team")});
        driver.trigger("importFolder");
        QCOMPARE(driver.column("sources", Name), QStringList{"team"});
        QCOMPARE(driver.column("sourceWarnings", 0), QStringList{"bad.jsonl"});
        QCOMPARE(driver.column("sourceWarnings", 1), QStringList{"2"});

        driver.files().write("team/b.md", "A port closes.");
        driver.trigger("refreshSources");
        QCOMPARE(driver.column("sources", Documents), QStringList{"2"});

        driver.trigger("sourceSettings");
        driver.find<QLineEdit>("sourceExcludes").setText("*.jsonl, b.md");
        driver.click("confirm");
        QCOMPARE(driver.column("sources", Documents), QStringList{"1"});
        QVERIFY(driver.column("sourceWarnings").isEmpty());

        driver.trigger("removeSource");
        QVERIFY(driver.column("sources").isEmpty());
        driver.session().undoStack().undo();
        driver.settle();
        QCOMPARE(driver.column("sources", Documents), QStringList{"1"});
    }

    void previewsATableUntilItCanBeRead()
    {
        Driver driver;
        driver.createProject({driver.files().write("plan.csv", "Nr;Was;Womit\n1;\xb6\xcb\xbf\xda;open\n")});
        const auto choose = [&](const QString& list, const QString& text) {
            driver.find<QComboBox>(list).setCurrentText(text);
            driver.settle();
        };
        QVERIFY(driver.find<Banner>("previewOutcome").text().contains("not UTF-8"));
        choose("sourceEncoding", "GB18030");
        QCOMPARE(driver.column("previewTable", 1), QStringList{"端口"});
        choose("sourceKind", "History");
        QVERIFY(!driver.find("confirm").isEnabled());
        choose("columnRole2", "Step");
        choose("columnRole3", "Functions");
        QCOMPARE(driver.find<Banner>("previewOutcome").text(), "This gives 1 step in 1 case.");
        driver.click("confirm");

        QCOMPARE(driver.column("sources", Steps), QStringList{"1"});
        const Step step = loadCorpus(ProjectFile::open(driver.projectPath())).steps.at(0);
        QCOMPARE(step.text, "端口");
        QCOMPARE(step.functions, QStringList{"open"});
    }

    void showsWhatWasUnderstoodAndMarksPlumbing()
    {
        Driver driver;
        driver.files().write("team/net.py", "def open_port(): pass\ndef pause(): pass");
        driver.files().write("team/test_a.py", "import net\ndef test_port(x):\n step('Open')\n net.open_port()\n"
                                               " net.pause()\n step('Sing')\n x.sing_aloud()");
        driver.createProject({driver.files().path("team")});
        QCOMPARE(driver.column("sourceTests"), QStringList{"test_port"});
        QCOMPARE(driver.column("sourceUnresolved", 2), QStringList{"test_a.py:7"});
        driver.find<QComboBox>("sourceStepsShown").setCurrentIndex(2);
        QCOMPARE(driver.column("sourceSteps"), QStringList{"Sing"});

        driver.select("sourceFunctions", "net.pause");
        driver.trigger("markPlumbing");
        const auto used = [&] { return loadCorpus(ProjectFile::open(driver.projectPath())).steps.at(0).functions; };
        QCOMPARE(used(), QStringList{"net.open_port"});
        QCOMPARE(driver.column("sourceFunctions", 2), QStringList({"", "Never"}));
        driver.session().undoStack().undo();
        driver.settle();
        QCOMPARE(used().size(), 2);
        QCOMPARE(driver.column("sourceFunctions", 2), QStringList({"", ""}));
    }

    void showsWhyANamedFileFails()
    {
        Driver driver;
        driver.createProject({driver.files().write("bad.jsonl", "{\"name\": \"f\"}\n{")});
        QVERIFY(driver.takeError().contains("not valid JSON"));
        QVERIFY(driver.column("sources").isEmpty());
    }
};

TL_TEST(SourcesScreenTest)
#include "sources_screen_test.moc"
