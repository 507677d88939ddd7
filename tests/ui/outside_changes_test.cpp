#include "core/reviewing/review.h"
#include "core/workspace/snapshot.h"
#include "ui/support/driver.h"

#include <QJsonArray>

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
};

TL_TEST(OutsideChangesTest)
#include "outside_changes_test.moc"
