#include "core/coverage/matching.h"
#include "coverage/reading.h"

using namespace tl;
using namespace tl::testing;

namespace {

/// Joins JUnit test cases to coverage of one line by each of `names`.
Recording join(const QByteArrayList& names, const QByteArray& cases)
{
    QByteArray table = "test,outcome,a.c:1\n";
    for (const QByteArray& name : names)
        table += '"' + name + "\",,1\n";
    return readFolder(
        {{"m.csv", table},
         {"r.xml", "<testsuites><testsuite tests='99'><testsuite>" + cases + "</testsuite></testsuite></testsuites>"}});
}

QByteArray testCase(const QByteArray& suite, const QByteArray& name, const QByteArray& children = {})
{
    return "<testcase classname='" + suite + "' name='" + name + "'>" + children + "</testcase>";
}

QString outcomesOf(const Recording& recording)
{
    QStringList words;
    for (const TestRecord& test : recording.run.tests)
        words.append(wordOfOutcome(test.outcome));
    return words.join(' ');
}

const QByteArray failure = "<failure/>";

} // namespace

class MatchingTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachProducersOutcomes_data()
    {
        QTest::addColumn<QByteArray>("cases");
        QTest::addColumn<QString>("outcome");
        const auto add = [](const char* name, const QByteArray& cases, const char* outcome) {
            QTest::newRow(name) << cases << outcome;
        };
        add("pytest teardown", testCase("S", "t", failure) + testCase("S", "t", "<error/>"), "fail");
        add("error after a pass", testCase("S", "t") + testCase("S", "t", "<error/>"), "error");
        add("pytest xfail", testCase("S", "t", "<skipped type='pytest.xfail'/>"), "skip");
        add("pytest collection", testCase("", "S.t", "<error/>"), "error");
        add("Surefire flaky", testCase("S", "t", "<flakyFailure><stackTrace/></flakyFailure>"), "flaky");
        add("Surefire rerun", testCase("S", "t", "<failure/><rerunFailure/>"), "fail");
        add("retried", testCase("S", "t", failure) + testCase("S", "t", "<error/>") + testCase("S", "t"), "flaky");
        add("namesakes", testCase("S", "t") + testCase("S", "t", failure) + testCase("S", "t"), "fail");
        add("another browser", testCase("S", "t", failure) + "</testsuite><testsuite>" + testCase("S", "t"), "fail");
        add("GoogleTest disabled", "<testcase classname='S' name='t' status='notrun'/>", "skip");
        add("GoogleTest run", "<testcase classname='S' name='t' status='run' result='completed'/>", "pass");
        add("CTest disabled", "<testcase classname='S.t' name='S.t' status='disabled'/>", "skip");
        add("CTest failed", "<testcase classname='S.t' name='S.t' status='fail'/>", "fail");
        add("CTest missing program", "<testcase classname='S.t' name='S.t' status='notrun'><skipped/></testcase>",
            "skip");
    }

    void readsEachProducersOutcomes()
    {
        QFETCH(QByteArray, cases);
        QTEST(outcomesOf(join({"S.t"}, cases)), "outcome");
    }

    void namesTheTestsThatAreOrMayBeFlaky()
    {
        const Recording recording =
            join({"S.a", "S.b", "S.c"}, testCase("S", "a", "<flakyFailure/>") + testCase("S", "b") +
                                            testCase("S", "b", failure) + testCase("S", "c", failure) +
                                            testCase("S", "c", failure));
        QCOMPARE(outcomesOf(recording), "flaky fail fail");
        TL_CONTAINS(warningsOf(recording), "Flaky tests, which failed and then passed, left out (1): S.a.");
        TL_CONTAINS(warningsOf(recording), "both passed and failed, counted as failing (1): S.b.");
    }

    void leavesOutCasesWithNoName()
    {
        const Recording recording = join({"S.a"}, "\n<testcase/>\n<testcase><error>killed</error></testcase>" +
                                                      testCase("S", "a") + testCase("T", "", "<error/>"));
        QCOMPARE(outcomesOf(recording), "pass");
        QCOMPARE(recording.origin.unmatched.failing, QStringList{"T"});
        TL_CONTAINS(warningsOf(recording), "r.xml:2: A testcase has no name");
        TL_CONTAINS(warningsOf(recording),
                    "r.xml:3: A failing testcase has no name, and is left out. It says: “killed”");
    }

    void keepsEveryFailureLessItsColours()
    {
        const QByteArray failures =
            "<failure message='one'>\x1b[31mone\x1b[0m &#27;[1mbold</failure><failure message='two&#x1b;[0m'/>";
        QCOMPARE(join({"S.t"}, testCase("S", "t", failures)).run.tests[0].failure, "one bold\n\ntwo");
    }

    void dropsColoursThatStraddleTheReadersChunks()
    {
        const QByteArray output =
            "<system-out>" + QByteArray("x&#27;[31m&amp;\x1b[0m").repeated(100'000) + "</system-out>";
        QCOMPARE(outcomesOf(join({"S.t"}, testCase("S", "t", output + failure))), "fail");
    }

    void convertsNames_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("suite");
        QTest::addColumn<QString>("test");
        QTest::newRow("pytest") << "tests/test_a.py::K::test_p[x::y/z.py]"
                                << "tests.test_a.K"
                                << "test_p[x::y/z.py]";
        QTest::newRow("escaped") << "t.py::p[\\u4e2d]"
                                 << "t"
                                 << "p[\\u4e2d]";
        QTest::newRow("another rootdir") << "app/tests/test_a.py::p"
                                         << "tests.test_a"
                                         << "p";
        QTest::newRow("test_function") << "test_a.K.test_p"
                                       << "tests.test_a.K"
                                       << "test_p[1]";
        QTest::newRow("lcov") << "Pre_P_V_0"
                              << "Pre/P"
                              << "V/0";
        QTest::newRow("lcov bytes") << "S____"
                                    << "S"
                                    << "中";
        QTest::newRow("safe file name") << "Pre_P.V_0"
                                        << "Pre/P"
                                        << "V/0";
        QTest::newRow("GZoltar") << "org.x.ATest#adds"
                                 << "org.x.ATest"
                                 << "adds";
        QTest::newRow("JUnit 5") << "org.x.ATest#adds"
                                 << "org.x.ATest"
                                 << "adds()";
        QTest::newRow("Go") << "TestAdd"
                            << "example.com/m"
                            << "TestAdd";
    }

    void convertsNames()
    {
        QFETCH(QString, name);
        QFETCH(QString, suite);
        QFETCH(QString, test);
        const NameMatching matching = matchNames({"other", name}, {{"S", "another"}, {suite, test}});
        QCOMPARE(matching.resultsOfTest, std::vector<std::vector<int>>({{}, {1}}));
        QCOMPARE(matching.leftovers, std::vector{0});
    }

    void matchesSurefireInvocations_data()
    {
        QTest::addColumn<QByteArrayList>("names");
        QTest::addColumn<QString>("outcomes");
        const auto add = [](const char* name, const QByteArrayList& names, const char* outcomes) {
            QTest::newRow(name) << names << outcomes;
        };
        add("method", {"x.A#m"}, "fail");
        add("invocations", {"x.A.m[1]", "x.A.m[2]"}, "pass fail");
        add("short invocations", {"A.m[1]", "m[2]"}, "pass fail");
        add("typed method", {"x.A#m(int[],java.lang.String)"}, "fail");
        add("typed invocations", {"x.A.m(int[], String)[1]", "x.A.m{int[], String}[2]"}, "pass fail");
        add("lcov", {"x_A_m_1_", "x_A_m_2_"}, "pass fail");
        add("overload", {"x.A#m(long)", "x.A#m(int[], String)"}, "unknown fail");
    }

    void matchesSurefireInvocations()
    {
        QFETCH(QByteArrayList, names);
        for (const QByteArray method : {"m(int[], String)", "m{int[], String}"})
            QTEST(outcomesOf(join(names, testCase("x.A", method + "[1]") + testCase("x.A", method + "[2]", failure))),
                  "outcomes");
    }

    void doesNotTakeArgumentsForTypes()
    {
        QCOMPARE(outcomesOf(join({"A.add(1,2)", "A.sub()"}, testCase("A", "add(3,4)", failure) + testCase("A", "sub"))),
                 "unknown pass");
    }

    void letsAFailureWinAmongFusedCases()
    {
        const Recording recording =
            join({"test_a.p", "TestX"}, testCase("tests.test_a", "p[1]") + testCase("tests.test_a", "p[2]", failure) +
                                            testCase("m", "TestX", failure) + testCase("m", "TestX/case", failure));
        QCOMPARE(outcomesOf(recording), "fail fail");
        QCOMPARE(warningsOf(recording), "");
    }

    void neverGivesACaseItsSiblingsOutcome()
    {
        const Recording recording =
            join({"t.py::p[1]", "t.py::p[2]"}, testCase("t", "p[1]") + testCase("t", "p[3]", failure));
        QCOMPARE(outcomesOf(recording), "pass unknown");
        QCOMPARE(recording.origin.unmatched.failing, QStringList{"t.p[3]"});
    }

    void listsNamesThatLcovFused()
    {
        const Recording recording = join({"a_b"}, testCase("", "a_b") + testCase("a", "b", failure));
        QCOMPARE(outcomesOf(recording), "fail");
        QCOMPARE(recording.origin.unmatched.collisions, QStringList{"a_b"});
    }

    void doesNotGuessBetweenEnds()
    {
        const Recording recording = join({"adds", "xadds", "x.subs", "y.subs"},
                                         testCase("A", "adds") + testCase("B", "adds") + testCase("", "subs"));
        QCOMPARE(outcomesOf(recording), "unknown unknown unknown unknown");
        QCOMPARE(recording.origin.unmatched.collisions, QStringList({"adds", "x.subs", "y.subs"}));
    }

    void listsLeftoversOnBothSides()
    {
        const Recording recording =
            join({"S.a", "S.b"}, testCase("S", "a") + testCase("S", "c") + testCase("S", "d", failure) +
                                     testCase("S", "e", "<skipped/>"));
        const Unmatched& unmatched = recording.origin.unmatched;
        QCOMPARE(unmatched.coverage + unmatched.results + unmatched.failing, QStringList({"S.b", "S.c", "S.d"}));
        TL_CONTAINS(recording.origin.warnings.front().message(), "FAILING TESTS WITH NO COVERAGE (1): S.d");
        QCOMPARE(describeRun(recording.run),
                 "3 tests (1 passing, 0 failing, 1 skipped, 1 with no result) over 1 line of 1 file.");
    }
};

TL_TEST(MatchingTest)
#include "matching_test.moc"
