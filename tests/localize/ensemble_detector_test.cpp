#include "core/localize/features.h"
#include "core/localize/test_map.h"
#include "localize/counted_run.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

Counts rowOf(const TestFeatures& features, std::size_t row)
{
    std::vector<SparseCell> cells;
    features.matrix.readRow(row, cells);
    Counts counts(features.matrix.columns);
    for (const SparseCell& cell : cells)
        counts[cell.column] = static_cast<std::uint32_t>(cell.value);
    return counts;
}

} // namespace

class EnsembleDetectorTest : public QObject {
    Q_OBJECT

private slots:
    void flagsThePassingTestsThatRunLikeFailingOnes()
    {
        CountedRun run;
        run.add(Outcome::Skipped, {1, 5, 2, 0, 1}).add(Outcome::Passed, {1, 5, 2, 0, 1}, 2);
        run.add(Outcome::Failed, {1, 5, 2, 0, 1}, 8).add(Outcome::Passed, {1, 0, 0, 3, 1}, 20);
        run.add(Outcome::Passed, {1, 0, 1, 1, 0}, 20);
        for (const QString& detector : {u"forest"_s, u"svm"_s}) {
            for (const int combo : {1, 2, 3}) {
                for (const PcaCriterion criterion : {PcaCriterion::Dimensions, PcaCriterion::Variance}) {
                    const LocalizationPtr result = run.localized(detector, {combo, criterion});
                    QCOMPARE(result->ccTests(), std::vector({1, 2}));
                    QCOMPARE(result->detection.voters, 3);
                    QCOMPARE(result->verdicts[1].probability, 1.0);
                    QVERIFY(result->detection.notes.isEmpty());
                }
            }
        }
    }

    void saysWhenThereIsTooLittleToLearnFrom()
    {
        const auto tiny = CountedRun().add(Outcome::Failed, {1, 1}).add(Outcome::Passed, {1, 0}, 2).localized("forest");
        QVERIFY(tiny->ccTests().empty());
        QVERIFY(tiny->detection.notes.join(' ').contains("at least 4"));

        const auto alike = CountedRun().add(Outcome::Failed, {1, 1}).add(Outcome::Passed, {1, 1}, 20).localized("svm");
        QVERIFY(alike->ccTests().empty());
        QVERIFY(alike->detection.notes.join(' ').contains("look alike"));
    }

    void bearsFailingTestsThatCoverNothing()
    {
        const CountedRun run = CountedRun().add(Outcome::Failed, {0, 0}).add(Outcome::Passed, {1, 2}, 20);
        for (const int combo : {1, 2, 3})
            QVERIFY(run.localized("forest", {combo})->ccTests().empty());
    }

    void combinesDistinctLinesThatFailingTestsRun()
    {
        // The fourth line repeats the first, and no failing test runs the fifth. Ochiai orders the rest 3, 2, 1.
        CountedRun run;
        run.add(Outcome::Failed, {4, 2, 3, 4, 0}).add(Outcome::Passed, {5, 7, 0, 5, 1});
        const LocalizationPtr result = run.add(Outcome::Passed, {1, 0, 0, 1, 1}).localized();
        QCOMPARE(rowOf(comboFeatures(*result->recorded, 1), 1), Counts({5, 7, 0, 5, 1}));
        QCOMPARE(rowOf(comboFeatures(*result->recorded, 2), 0), Counts({2, 3, 2}));
        QCOMPARE(rowOf(comboFeatures(*result->recorded, 2), 1), Counts({0, 0, 5}));
        QCOMPARE(rowOf(comboFeatures(*result->recorded, 3), 0), Counts({2}));
        QVERIFY(errorOf([&] { comboFeatures(*result->recorded, 4); }).message().contains("not 4"));
    }

    void boundsTheCombinations()
    {
        Counts distinct(100);
        std::iota(distinct.begin(), distinct.end(), 1);
        const LocalizationPtr result = CountedRun().add(Outcome::Failed, distinct).localized();
        QCOMPARE(comboFeatures(*result->recorded, 2).matrix.columns, 64U * 63 / 2);
        QCOMPARE(comboFeatures(*result->recorded, 3).matrix.columns, 24U * 23 * 22 / 6);
    }

    void mapsTestsByTheLogarithmsOfTheirCounts()
    {
        CountedRun run;
        run.add(Outcome::Skipped, {9}).add(Outcome::Passed, {0}).add(Outcome::Passed, {1}).add(Outcome::Failed, {128});
        const TestMap map = mapTests(*run.localized()->spectrum);
        QCOMPARE(map.tests, std::vector({1, 2, 3}));
        QCOMPARE(map.axes[0].positions, std::vector({0.0, -3.0, -2.0, 5.0}));
        QCOMPARE(map.axes[0].least, -3.0);
        QCOMPARE(map.axes[0].most, 5.0);
        QCOMPARE(map.axes[1].varianceShare, 0.0);
    }
};

TL_TEST(EnsembleDetectorTest)
#include "ensemble_detector_test.moc"
