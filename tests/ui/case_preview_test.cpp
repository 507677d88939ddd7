#include "core/store/source_store.h"
#include "ui/support/driver.h"
#include "ui/widgets/banner.h"

#include <QComboBox>

using namespace tl;
using namespace tl::testing;

class CasePreviewTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheCasesAndRemembersTheRoles()
    {
        Driver driver;
        driver.createProject({driver.files().write("plan.csv", "Fall;Erst;Dann;Soll\nDoor;Lock;Pull;Shut\n")});
        const auto choose = [&](const QString& list, const QString& role) {
            driver.find<QComboBox>(list).setCurrentText(role);
            driver.settle();
        };
        QVERIFY(driver.find<Banner>("previewOutcome").text().contains("Choose “Step”"));
        choose("columnRole1", "Step");
        choose("columnRole1", "Case title");
        QVERIFY(!driver.find("confirm").isEnabled());
        choose("columnRole2", "Step");
        choose("columnRole3", "Step");
        choose("columnRole4", "Expected result");
        QCOMPARE(driver.column("previewCases", 0), (QStringList{"Door", ""}));
        QCOMPARE(driver.column("previewCases", 1), (QStringList{"Lock", "Pull"}));
        QCOMPARE(driver.column("previewCases", 2), (QStringList{"", "Shut"}));
        driver.click("confirm");

        QCOMPARE(loadSources(ProjectFile::open(driver.projectPath())).back().settings.columns.value("step"),
                 "Erst,Dann");
        driver.select("sources", "plan.csv");
        driver.trigger("sourceSettings");
        QCOMPARE(driver.find<QComboBox>("columnRole4").currentText(), "Expected result");
    }

    void importingConfirmsAGuessedColumn()
    {
        Driver driver;
        driver.createProject({driver.files().write(
            "plan.csv",
            "ID,Test case name,What to do\n1,Door,\"1. Lock it\n2. Pull it\"\n2,Lid,\"1. Lift it\n2. Drop it\"\n")});
        const QString note = driver.find<Banner>("previewOutcome").text();
        QVERIFY2(note.contains("check the roles") && !note.contains("--column"), qPrintable(note));
        driver.click("confirm");
        QCOMPARE(loadSources(ProjectFile::open(driver.projectPath())).back().settings.columns.value("step"),
                 "What to do");
        QCOMPARE(driver.column("sourceSteps"), (QStringList{"Lock it", "Pull it", "Lift it", "Drop it"}));
    }
};

TL_TEST(CasePreviewTest)
#include "case_preview_test.moc"
