#include "core/debugging/test_cases.h"
#include "support/testing.h"

using namespace tl;

class TestCasesTest : public QObject {
    Q_OBJECT

private slots:
    void findsACaseHoweverItIsSpelt_data()
    {
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("testCase");
        const auto row = [](const char* test, const char* testCase) { QTest::newRow(test) << test << testCase; };
        row("tests/test_a.py::test_add", "tests/test_a.py::test_add");
        row("tests/test_b.py::test_add[x::y.z/1]", "tests/test_b.py::test_add");
        row("tests.test_a.test_add", "tests/test_a.py::test_add");
        row("repo\\tests\\test_b.py::test_add", "tests/test_b.py::test_add");
        row("test_a.Ports.test_open", "tests/test_a.py::Ports::test_open");
        row("example.test/net/route.TestDrop", "route/route_test.go::TestDrop");
        row("Suites.Port Checks.Open A Port", "suites/port_checks.robot::Open a port");
        row("test_add", "");
        row("tests/test_c.py::test_add", "");
        row("::", "");
    }

    void findsACaseHoweverItIsSpelt()
    {
        QFETCH(QString, test);
        QFETCH(QString, testCase);
        Corpus corpus;
        for (const char* name :
             {"tests/test_a.py::test_add", "tests/test_b.py::test_add", "tests/test_a.py::Ports::test_open",
              "route/route_test.go::TestDrop", "suites/port_checks.robot::Open a port", ""})
            corpus.steps.push_back({name, "a step"});
        Run run;
        run.tests = {{test}};

        const std::span<const Step> steps = linkCases(corpus, run).front();
        QCOMPARE(steps.size(), testCase.isEmpty() ? 0U : 1U);
        QCOMPARE(steps.empty() ? QString() : steps.front().testCase, testCase);
    }

    void listsACasesStepsInOrder()
    {
        Corpus corpus;
        corpus.steps = {{"a", "Other"}, {"b", "Open", {"open", "wait"}}, {"b", "Close", {"close"}}, {"c", "Other"}};
        Run run;
        run.tests = {{"b"}};
        QCOMPARE(QJsonDocument(stepsJson(linkCases(corpus, run).front())).toJson(QJsonDocument::Compact),
                 R"([{"functions":["open","wait"],"step":"Open"},{"functions":["close"],"step":"Close"}])");
    }

    void tellsHowAFunctionsTestsFared()
    {
        Corpus corpus;
        corpus.steps = {{"absent", "Open", {"open"}}, {"passes", "Open", {"open"}}, {"other", "Close", {"close"}},
                        {"mixed", "Wait", {"wait"}},  {"mixed", "Open", {"open"}},  {"mixed", "Again", {"open"}}};
        Run run;
        run.tests = {{"passes", Outcome::Passed},
                     {"mixed[1]", Outcome::Passed},
                     {"mixed[2]", Outcome::Failed},
                     {"mixed[3]", Outcome::Passed},
                     {"no_case", Outcome::Failed}};

        QStringList found;
        for (const FunctionUse& use : usesOf("open", corpus, run, linkCases(corpus, run)))
            found << u"%1 step %2 test %3"_s.arg(use.testCase).arg(use.step).arg(use.test);
        QCOMPARE(found, QStringList({"mixed step 4 test 2", "passes step 1 test 0", "absent step 0 test -1"}));
        QCOMPARE(usesOf("close", corpus, {}, {}).front().outcome, Outcome::Unknown);
    }
};

TL_TEST(TestCasesTest)
#include "test_cases_test.moc"
