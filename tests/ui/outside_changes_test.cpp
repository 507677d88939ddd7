#include "core/reviewing/review.h"
#include "core/workspace/snapshot.h"
#include "ui/support/driver.h"
#include "ui/widgets/banner.h"

#include <QJsonArray>
#include <QPushButton>

using namespace tl;
using namespace tl::testing;

namespace {

QStringList decidedTerms(const Session& session)
{
    QStringList terms;
    for (const Decision& decision : session.snapshot()->review.decisions)
        terms << decision.term;
    terms.sort();
    return terms;
}

void addInWindow(Session& session, const QString& term)
{
    session.edit(
        {"Add", Topic::Review, [term](ProjectFile& project) { decideTerms(project, {term}, TermState::Added); }});
}

} // namespace

class OutsideChangesTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowNoticesAnImport()
    {
        Driver driver;
        driver.createProject();
        const QString history =
            driver.files().write("history.jsonl", R"({"case": "a::b", "step": "Open a port", "functions": ["open"]})");
        QCOMPARE(runCli({"import", driver.projectPath(), history}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(driver.session().snapshot()->corpus->steps.size(), 1U, patienceMs);
    }

    void bothProgramsKeepTheirDecisions()
    {
        Driver driver;
        driver.createProject();
        addInWindow(driver.session(), "window term");
        QCOMPARE(runCli({"review", driver.projectPath(), "--add", "script term"}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(decidedTerms(driver.session()), QStringList({"script term", "window term"}),
                                  patienceMs);
        QCOMPARE(runCli({"concepts", driver.projectPath(), "--state", "added", "--json"}).json().array().size(), 2);

        driver.session().undoStack().undo();
        QTRY_COMPARE_WITH_TIMEOUT(decidedTerms(driver.session()), QStringList{"script term"}, patienceMs);
        QCOMPARE(driver.takeError(), QString());
    }

    void offersToRefreshAChangedFolder()
    {
        Driver driver;
        driver.files().write("repo/ports.py", "def open_port(): pass\n");
        driver.createProject({driver.files().path("repo")});
        driver.go(Screen::Recommend);
        const auto& banner = driver.find<Banner>("refreshBanner");
        QVERIFY(banner.isHidden());
        driver.files().write("repo/ports.py", "def open_port(): pass\ndef close_port(): pass\n");
        QTRY_COMPARE_WITH_TIMEOUT(banner.text(), "“repo” has changed since it was imported.", patienceMs);
        banner.findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(banner.isHidden() && driver.session().snapshot()->corpus->functions.size() == 2,
                                 patienceMs);
    }

    void saysThatARebuildHasFailed()
    {
        Driver driver;
        driver.createProject();
        ProjectFile other = ProjectFile::open(driver.projectPath());
        other.execute("PRAGMA ignore_check_constraints = ON; INSERT INTO decision VALUES ('a', 'a', 'odd', 1)");
        const auto& banner = driver.find<Banner>("staleBanner");
        QTRY_VERIFY_WITH_TIMEOUT(
            banner.text().contains("may lack the latest changes. The review in this project is damaged"), patienceMs);
        QVERIFY(!driver.session().isSnapshotCurrent());
        other.execute("DELETE FROM decision");
        QTRY_VERIFY_WITH_TIMEOUT(banner.isHidden() && driver.session().isSnapshotCurrent(), patienceMs);
    }
};

TL_TEST(OutsideChangesTest)
#include "outside_changes_test.moc"
