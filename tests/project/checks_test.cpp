#include "core/debugging/checking_functions.h"
#include "core/debugging/checks.h"
#include "core/importing/import.h"
#include "core/recommend/recommender.h"
#include "core/workspace/snapshot.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

constexpr auto checkedHistory = R"(
{"case": "weak", "step": "Open the port", "functions": ["net.open_port", "net.check_log"]}
{"case": "near", "step": "Open the port", "functions": ["net.open_port", "net.reset", "net.check_log"]}
{"case": "near", "step": "Look at the counters", "functions": ["net.check_counters", "net.check_light"]}
{"case": "far", "step": "Look at the fan", "functions": ["net.check_fan"]}
{"case": "lone", "step": "Boot and read the clock", "functions": ["net.boot"]}
{"case": "good", "step": "Read the clock", "functions": ["net.verify_clock"]}
)";

Run makeRun()
{
    Run run;
    run.tests = {{"weak", Outcome::Passed, {{0, 1}, {1, 1}}},
                 {"near", Outcome::Failed, {{0, 1}, {1, 1}, {2, 1}}, "", {{"net.py", 9, "check_light"}}},
                 {"far", Outcome::Failed, {{3, 1}}},
                 {"lone", Outcome::Passed, {{4, 1}}},
                 {"unknown", Outcome::Passed, {{0, 1}}}};
    return run;
}

QJsonArray checksFor(int test)
{
    const Scratch scratch;
    ProjectFile project = ProjectFile::openOrCreate(scratch.path("p"));
    importSources(project, {{scratch.write("history.jsonl", checkedHistory)}});
    const KnowledgePtr knowledge = loadSnapshot(project);
    const Corpus& corpus = *knowledge->corpus;
    const Run run = makeRun();
    const Recommender recommender(knowledge->corpus, knowledge->graph);
    return checksJson(suggestChecks(corpus, recommender, run, linkCases(corpus, run), test), run);
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckThatCaughtASimilarFailureComesFirst()
    {
        const QJsonArray checks = checksFor(0);
        QCOMPARE(checks[0]["function"], "net.check_light");
        QCOMPARE(checks[0]["failingTests"], QJsonArray{"near"});
        QVERIFY(checks[0]["reason"].toString().startsWith(
            "1 failing test checks with it, and this test does not. It caught the failure of near."));
        QCOMPARE(checks[1]["function"], "net.check_counters");
    }

    void leavesOutActionsAndOwnChecksAndUnrelatedFailures()
    {
        for (const QJsonValue check : checksFor(0)) {
            QVERIFY(check["function"] != "net.reset");
            QVERIFY(check["function"] != "net.check_log");
            QVERIFY(!check["failingTests"].toArray().contains("far"));
        }
    }

    void asksTheRecommenderAboutEachStep()
    {
        const QJsonValue check = checksFor(3).first();
        QCOMPARE(check["function"], "net.verify_clock");
        QCOMPARE(check["reason"], "It is recommended for the step “Boot and read the clock”.");
    }

    void suggestsNothingForATestWithNoCase() { QCOMPARE(checksFor(4), QJsonArray()); }

    void tellsChecksFromActions()
    {
        const std::vector<Step> steps = {{"a", "3. Verify the route", {"route_exists", "log"}},
                                         {"a", "检查端口状态", {"port_state"}},
                                         {"a", "The light is on", {"light"}, StepRole::Check},
                                         {"a", "Check out a branch", {"checkout", "log"}, StepRole::Action}};
        for (const char* check : {"Net.assertUp", "Page Should Contain", "route_exists", "port_state", "light"})
            QVERIFY2(isCheckingFunction(check, steps), check);
        for (const char* action : {"checkout", "log", "check.open", "unused"})
            QVERIFY2(!isCheckingFunction(action, steps), action);
    }
};

TL_TEST(ChecksTest)
#include "checks_test.moc"
