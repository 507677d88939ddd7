#include "core/localize/caveats.h"
#include "core/localize/comparison.h"
#include "core/localize/explanation.h"
#include "core/localize/line_filter.h"
#include "localize/drawn_run.h"
#include "support/testing.h"

#include <cmath>

using namespace tl;
using namespace tl::testing;

namespace {

std::pair<int, int> countsOf(const LocalizationPtr& result, int line)
{
    return {result->ranked(line)->tests.failing, result->ranked(line)->tests.passing};
}

} // namespace

class LocalizationTest : public QObject {
    Q_OBJECT

private slots:
    void explainsTheCcTest()
    {
        const auto result = localized(faultyRun());
        QCOMPARE(result->ccTests().front(), 2);
        const Explanation why = explain(*result, 2);
        QCOMPARE(why.nearestFailing, 0);
        QCOMPARE(why.similarity, 0.5);
        QCOMPARE(why.sharedLines, std::vector({1, 0}));
        QVERIFY(why.reason.contains("of the suspicion"));
    }

    void flipsAndTrims()
    {
        const Run run = drawnRun({"F 110", "P 110", "P 001", "P 101", "P 101", "P 101", "P 101", "P 101"});
        const Marks cleared{{{"t3", false}, {"t4", false}, {"t5", false}, {"t6", false}, {"t7", false}}};
        QCOMPARE(countsOf(localized(run, {}, cleared), 0), std::pair(1, 6));
        QCOMPARE(countsOf(localized(run, {.strategy = Strategy::Flip}, cleared), 0), std::pair(2, 5));
        QCOMPARE(countsOf(localized(run, {.strategy = Strategy::Trim}, cleared), 0), std::pair(1, 5));
    }

    void theUsersWordComesFirst()
    {
        for (const Strategy strategy : {Strategy::None, Strategy::Flip, Strategy::Trim}) {
            const auto result =
                localized(faultyRun(), {.formula = "ochiai", .strategy = strategy}, {{{"t2", false}, {"t5", true}}});
            QCOMPARE(countsOf(result, 4), std::pair(1, 1));
            QCOMPARE(result->ranked(4)->before.rank, 5.0);
            QCOMPARE(verdictText(result->verdicts[2]), "cleared");
            QCOMPARE(verdictText(result->verdicts[5]), "confirmed CC");
        }
    }

    void anInnocentLineRanksLastAndAccusesNoTest()
    {
        const Run run = drawnRun({"F 110", "P 100", "P 010", "P 001"});
        const auto result = localized(run, {}, markOf(1, LineMark::Innocent));
        QCOMPARE(result->lines.back().line, 0);
        QCOMPARE(result->lines.back().rank, 3.0);
        QCOMPARE(result->verdicts[1].probability, 0.0);
        QCOMPARE(result->ccTests(), std::vector{2});
    }

    void aFaultyLineOnlyMeasures()
    {
        const auto plain = localized(faultyRun(), {"ochiai", "overlap"});
        const auto marked = localized(faultyRun(), {"ochiai", "overlap"}, markOf(3, LineMark::Faulty));
        QCOMPARE(marked->positions, plain->positions);
        QCOMPARE(marked->ccTests(), plain->ccTests());
        QVERIFY(!plain->costs);
        QCOMPARE(marked->costs->none, 3.5 / 5);
    }

    void flagsOnlyWithAFirmBeliefOrAMarkedLine()
    {
        // Lines 1 and 2 tie, so a test that runs one of them may not run the fault.
        const Run run = drawnRun({"F 110", "P 100", "P 010", "P 110", "P 001"});
        QCOMPARE(localized(run)->ccTests(), std::vector{3});
        const auto marked = localized(run, {}, markOf(1, LineMark::Faulty));
        QCOMPARE(marked->ccTests(), std::vector({3, 1}));
        QCOMPARE(marked->positions, localized(run)->positions);
    }

    void costsEachCcTestAloneAndAllAtOnce()
    {
        // Lines 1 and 2 tie. Handling t1 puts line 1 first, and handling t2 puts line 2 first.
        const auto result = localized(drawnRun({"F 110", "P 100", "P 010", "P 001"}), {"ochiai", "overlap"},
                                      markOf(1, LineMark::Faulty));
        const CostRow row = costRowOf(*result);
        QCOMPARE(costTableRow(row), QStringList({"Overlap", "2", "50%", "100%", "50.00%", "33.33–66.67%", "50.00%",
                                                 "33.33–66.67%", "50.00%"}));
        QStringList titles;
        for (const CostRow& each : compareDetectors(result))
            titles << each.title();
        QCOMPARE(titles, QStringList({"Belief", "Overlap", "Forest, Combo1", "Forest, Combo2", "Forest, Combo3",
                                      "SVM, Combo1", "SVM, Combo2", "SVM, Combo3"}));
    }

    void groupsTwoFaultsAndLocalizesForOne()
    {
        const Run run =
            drawnRun({"F 11000", "F 10100", "F 11010", "F 10101", "F 10110", "P 10010", "P 10001", "P 10011"});
        const auto result = localized(run, {.scope = {.failingTests = {"t0", "t2"}}});
        QCOMPARE(result->groups.size(), 2u);
        QCOMPARE(result->groups[0].tests, std::vector({1, 3, 4}));
        QCOMPARE(groupTitle(run, result->groups[1]), "2 tests through a.c:2");
        QCOMPARE(result->testCount().failing, 2);
        QCOMPARE(result->lines.front().line, 1);
        QCOMPARE(errorOf([&] { localized(run, {.scope = {.failingTests = {"t5"}}}); }).message(),
                 "The run has no failing test called 't5'.");
    }

    void leavesOutTestCode()
    {
        Run run;
        const QStringList product{"Contest.java",        "lib/latest.py",
                                  "print_tokens.c",      "src/main/java/TTest.java",
                                  "src/testing/util.cc", "src/attests/a.py"};
        const QStringList tests{"/usr/include/c++/12/vector", "a/conftest.py", "cart_test.go", "org/CartTests.java",
                                "src/cart.spec.ts",           "test_cart.py",  "tests/util.py"};
        run.files = product + tests;
        const Spectrum spectrum = makeSpectrum(std::make_shared<const Run>(run), {});
        QCOMPARE(spectrum.filesLeftOut(), tests);
        QCOMPARE(std::ranges::count(filesLeftOutBy(run, {.includeTestCode = true}), true), 0);
        QVERIFY(errorOf([&] { filesLeftOutBy(run, {"("}); }).message().contains("no regular expression"));

        run.files = QStringList{"/ci/tests/shop/cart.py", "/ci/tests/shop/tests/util.py"};
        QCOMPARE(filesLeftOutBy(run, {}), std::vector({false, true}));
    }

    void filtersByTraceWithoutChangingRanks()
    {
        Run run = faultyRun();
        run.tests[0].trace = {{"a.c", 3}, {"elsewhere.c", 1}};
        const auto result = localized(run, {"ochiai"});
        const std::vector<RankedLine> traced = filteredRanking(*result, Level::Line, result->isTraced);
        QCOMPARE(traced.size(), 1u);
        QCOMPARE(traced[0].rank, 3.5);
        QCOMPARE(filteredRanking(*result, Level::File, result->isTraced).size(), 1u);
        QVERIFY(filteredRanking(*result, Level::Line, bothOf(result->isTraced, linesOfTest(run, 1))).empty());
    }

    void claimsAPercentageOnlyWhereItIsKnown()
    {
        Run run = drawnRun({"F 1100", "P 1010"});
        QVERIFY(summaryOf(*localized(run)).endsWith("3 lines covered"));
        run.listsUnexecutedLines = true;
        QVERIFY(summaryOf(*localized(run)).endsWith("3 of 4 lines covered (75.0%)"));
    }

    void thinEvidenceGetsAResultAndANote_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("No test failed") << QStringList{"P 10", "P 11"};
        QTest::newRow("No test passed") << QStringList{"F 10", "F 11"};
        QTest::newRow("passed or failed") << QStringList{"S 10"};
        QTest::newRow("only 3 tests") << QStringList{"F 11", "P 10", "P 01"};
        QTest::newRow("2 lines tie") << (QStringList(2, "F 11") + QStringList(8, "P 11"));
        QTest::newRow("points at nothing") << QStringList{"F 00", "P 00", "P 11", "P 10", "P 01", "P 11"};
        QTest::newRow("nothing to rank") << QStringList{"F 00", "P 00"};
        QTest::newRow("Only one test fails") << (QStringList(1, "F 11") + QStringList(8, "P 10"));
    }

    void thinEvidenceGetsAResultAndANote()
    {
        QFETCH(QStringList, rows);
        for (const Formula& formula : formulas()) {
            for (const Detector& detector : detectors()) {
                const auto result = localized(drawnRun(rows), {formula.name, detector.name, Strategy::Trim},
                                              markOf(1, LineMark::Faulty));
                QVERIFY2(result->notes.join(' ').contains(QTest::currentDataTag()),
                         qPrintable(result->notes.join(' ')));
                for (const RankedLine& line : result->lines)
                    QVERIFY(std::isfinite(line.score) && std::isfinite(line.heat) && line.rank >= 1);
                for (int test = 0; test < rows.size(); ++test)
                    QVERIFY(std::isfinite(result->verdicts[test].probability) &&
                            !explain(*result, test).reason.isEmpty());
            }
        }
    }

    void aMarkDoesNotRunTheEnsembleAgain()
    {
        const auto run = std::make_shared<const Run>(faultyRun());
        const LocalizeOptions options{.detector = "forest"};
        QStringList stages;
        const Progress progress([&stages](const QString& stage, qint64, qint64) { stages << stage; });
        const auto again = localize(run, options, markOf(1, LineMark::Innocent), progress, localize(run, options));
        QCOMPARE(stages, QStringList{"Ranking the lines"});
        QCOMPARE(again->detection.voters, 3);
    }
};

TL_TEST(LocalizationTest)
#include "localization_test.moc"
