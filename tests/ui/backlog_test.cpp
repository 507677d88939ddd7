#include "core/backlog/readiness.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

class BacklogTest : public QObject {
    Q_OBJECT

private slots:
    void listsOnlyCasesThatNoCodeImplements()
    {
        Corpus corpus;
        corpus.steps = {{.testCase = "Log in ‹C2›", .text = "Open the page", .location = {"/cases.csv", 2}},
                        {.testCase = "Log in ‹C2›", .text = "Log in", .location = {"/cases.csv", 3}},
                        {.testCase = "Half done", .text = "Open the page", .location = {"/cases.csv", 4}},
                        {.testCase = "Half done", .text = "Log out", .functions = {"log_out"}},
                        {.testCase = "test_a.py::test_a", .text = "Wait", .location = {"/test_a.py", 2}}};
        const std::vector<BacklogCase> cases = backlogOf(corpus, {});
        QCOMPARE(cases.size(), 1U);
        QCOMPARE(cases.front().content.title, "Log in");
        QCOMPARE(cases.front().places.back().line, 3);
    }

    void choicesFollowTheirStepsThroughAnEditOfTheTable()
    {
        const Scratch files;
        ProjectFile project = ProjectFile::openOrCreate(files.path("a.testloom"));
        saveWorkedCase(project, {"Log in",
                                 {"Log in",
                                  {{"Wait", StepRole::Unknown, QStringList()},
                                   {"Log in", StepRole::Unknown, QStringList{"log_in"}, {{"user", "'ann'"}}}}},
                                 {},
                                 files.path("gone.py")});
        Corpus corpus;
        corpus.steps = {{"Log in", "Open the page"}, {"Log in", "Log in"}, {"Log in", "Wait"}};
        const BacklogCase manual = backlogOf(corpus, loadWorkedCases(project)).at(0);
        QVERIFY(!manual.content.steps[0].functions);
        QCOMPARE(manual.content.steps[1].values.value("user"), "'ann'");
        QVERIFY(manual.content.steps[2].functions == QStringList());
        QVERIFY(!manual.isDone());
    }

    void readsAPastedCase()
    {
        const BacklogCase typed = typedCase(" ", "1. Open the page\r\n\r\n- Log in\nExpected: The name shows\n");
        QCOMPARE(typed.content.title, "Open the page");
        QCOMPARE(stepsAsTyped(typed), "Open the page\nLog in\nExpected: The name shows");
        QCOMPARE(typedCase("Other", "Log in", typed).name, typed.name);
    }

    void groupsMissingStepsThatDifferInValuesAndEndings()
    {
        const std::vector<BacklogCase> cases{typedCase("A", "Reboot the router\nPrint 2 labels for \"A1\""),
                                             typedCase("B", "Print the label for 'B 7'\nprint 10 labels")};
        QHash<QString, Readiness> readiness;
        for (const BacklogCase& manual : cases) {
            DraftedCase drafted;
            for (const StepToDraft& step : manual.content.steps)
                drafted.steps.push_back({.text = step.text, .doubt = "Nothing fits."});
            readiness.insert(manual.name, readinessOf(drafted));
        }
        const std::vector<Gap> gaps = gapsOf(cases, readiness);
        QCOMPARE(gaps.size(), 2U);
        QCOMPARE(gaps[0].cases, 2);
        QCOMPARE(gaps[0].uses.size(), 3U);
        QCOMPARE(gaps[1].text, "Reboot the router");
    }
};

TL_TEST(BacklogTest)
#include "backlog_test.moc"
