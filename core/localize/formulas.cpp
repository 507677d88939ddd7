#include "core/localize/formulas.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tl {

namespace {

constexpr double leastDenominator = 1e-12;
/// Past the tolerance of a tie, and below any real difference.
constexpr double branchBonus = 1e-6;

double ratio(double numerator, double denominator)
{
    return numerator / std::max(denominator, leastDenominator);
}

/// Credits a line for a branch after it whose one side fails. `otherSide` is one more set of its tests to try.
double branchScore(const Tally& tally, int line, TestCount otherSide)
{
    const auto& [running, withNext, withSecond, moreThanNext] = tally.line(line);
    if (running.failing == 0)
        return 0;
    const int failing = tally.tests().failing;
    const double own = ochiai(running, failing);
    double split = own;
    for (const TestCount side : {withNext, running - withNext, withSecond, running - withSecond, otherSide})
        split = std::max(split, ochiai(side, failing));

    const bool branches = tally.spectrum().nextLine[line] >= 0 && withNext.total() < running.total();
    return std::sqrt(own * split) * (running.failing == failing ? 2 : 1) * (branches ? 1 + branchBonus : 1);
}

double contextScore(const Tally& tally, int line)
{
    return branchScore(tally, line, {});
}

double ochiaiScore(const Tally& tally, int line)
{
    return ochiai(tally.line(line).tests, tally.tests().failing);
}

double tarantulaScore(const Tally& tally, int line)
{
    return tarantula(tally.line(line).tests, tally.tests());
}

double dstarScore(const Tally& tally, int line)
{
    const auto [ef, ep] = tally.line(line).tests;
    return ratio(double(ef) * ef, ep + tally.tests().failing - ef);
}

double op2Score(const Tally& tally, int line)
{
    const auto [ef, ep] = tally.line(line).tests;
    return ef - ep / (tally.tests().passing + 1.0);
}

constexpr std::array formulaTable{
    Formula{"evidence", QT_TRANSLATE_NOOP("Tr", "Evidence"),
            QT_TRANSLATE_NOOP("Tr",
                              "Coverage, with the words and stack traces of the failures, and what experiments found."),
            flowScore, true},
    Formula{"flow", QT_TRANSLATE_NOOP("Tr", "Flow"),
            QT_TRANSLATE_NOOP("Tr", "Context, which also uses execution counts to see a branch that goes both "
                                    "ways within one test."),
            flowScore},
    Formula{"context", QT_TRANSLATE_NOOP("Tr", "Context"),
            QT_TRANSLATE_NOOP("Tr", "Ochiai, with credit for a branch whose one side fails, and doubled where "
                                    "every failing test runs the line."),
            contextScore},
    Formula{"ochiai", "Ochiai", "ef / √(F·(ef + ep))", ochiaiScore},
    Formula{"tarantula", "Tarantula", "(ef/F) / (ef/F + ep/P)", tarantulaScore},
    Formula{"dstar", "DStar", "ef² / (ep + F − ef)", dstarScore},
    Formula{"op2", "Op2", "ef − ep / (P + 1)", op2Score},
};

} // namespace

std::span<const Formula> formulas()
{
    return formulaTable;
}

const Formula& formulaNamed(const QString& name)
{
    for (const Formula& formula : formulaTable) {
        if (name == QLatin1StringView(formula.name))
            return formula;
    }
    throw Error(Tr::tr("There is no formula called '%1'.").arg(name));
}

double ochiai(TestCount running, int failing)
{
    return ratio(running.failing, std::sqrt(double(failing) * running.total()));
}

double flowScore(const Tally& tally, int line)
{
    return branchScore(tally, line, tally.line(line).moreThanNext);
}

double tarantula(TestCount running, TestCount all)
{
    const double failingShare = ratio(running.failing, all.failing);
    return ratio(failingShare, failingShare + ratio(running.passing, all.passing));
}

} // namespace tl
