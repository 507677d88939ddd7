#include "localize/counted_run.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

/// The failing tests run two lines, and the passing ones only the first.
LocalizationPtr branching(int failing, int passing)
{
    return CountedRun()
        .add(Outcome::Passed, {1, 0}, passing)
        .add(Outcome::Failed, {1, 1}, failing)
        .localized("overlap");
}

double scoreOf(const char* formula, const LocalizationPtr& result, int line)
{
    return formulaNamed(formula).score(*result->recorded, line);
}

} // namespace

class OverlapDetectorTest : public QObject {
    Q_OBJECT

private slots:
    void flowSeesABranchThatOnlyCountsShow()
    {
        const auto result = CountedRun().add(Outcome::Failed, {3, 2}).add(Outcome::Passed, {3, 3}, 3).localized();
        QCOMPARE(scoreOf("context", result, 0), 1.0);
        QCOMPARE(scoreOf("flow", result, 0), std::sqrt(2.0));
        QCOMPARE(scoreOf("flow", result, 1), 1.0);
    }

    void flowIsContextWhereThereAreNoCounts()
    {
        CountedRun run;
        run.add(Outcome::Failed, {1, 0, 1, 1}).add(Outcome::Failed, {1, 1, 0, 1}).add(Outcome::Passed, {1, 1, 1, 0}, 2);
        const auto result = run.localized();
        for (const int line : result->spectrum->lines)
            QCOMPARE(scoreOf("flow", result, line), scoreOf("context", result, line));
    }

    void theProbabilityIsTheShareOfBeliefOnTheTestsLines()
    {
        // The first line scores 0.5^¼ of the second, and one failing test gives the power 3.
        const auto result = branching(1, 1);
        QVERIFY(std::abs(result->verdicts[0].probability - 0.3729) < 1e-4);
        QCOMPARE(result->ccTests(), std::vector({0}));
    }

    void moreFailingTestsSharpenTheBelief()
    {
        // The same scores, and the power 3 + 0.75 · ln 20.
        QVERIFY(std::abs(branching(20, 20)->verdicts[0].probability - 0.2872) < 1e-4);
    }

    void flagsNothingWhenNoTestIsLikely()
    {
        const auto result = branching(1, 99);
        QVERIFY(std::abs(result->verdicts[0].probability - 0.0307) < 1e-4);
        QVERIFY(result->ccTests().empty());
    }
};

TL_TEST(OverlapDetectorTest)
#include "overlap_detector_test.moc"
