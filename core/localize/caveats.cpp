#include "core/localize/caveats.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tl {

namespace {

/// Few people read more lines than this.
constexpr int hugeTie = 10;
constexpr int tinySuite = 5;

int failingTestsWithoutLines(const Spectrum& spectrum)
{
    const Run& run = *spectrum.run;
    const auto isLeftOut = [&](const Hit& hit) { return spectrum.isLeftOut[run.lines[hit.line].file]; };
    return static_cast<int>(std::ranges::count_if(spectrum.testsThatAre(Role::Failing), [&](int test) {
        return std::ranges::all_of(run.tests[test].hits, isLeftOut);
    }));
}

QStringList testCaveats(const Localization& localization)
{
    QStringList notes;
    const TestCount tests = localization.testCount();
    if (const int empty = failingTestsWithoutLines(*localization.spectrum); empty > 0) {
        notes << counted(empty, Tr::tr("%1 failing test runs none of the ranked lines, so it points at nothing."),
                         Tr::tr("%1 failing tests run none of the ranked lines, so they point at nothing."));
    }
    if (tests.passing == 0)
        notes << Tr::tr("No test passed, so nothing clears a line, and no test can be CC.");
    else if (tests.total() <= tinySuite)
        notes << Tr::tr("With only %1 tests, the ranking is a rough guide.").arg(tests.total());
    else if (tests.failing == 1)
        notes << Tr::tr("Only one test fails, so the evidence is thin.");
    if (const auto skipped = std::ranges::count(localization.run().tests, Outcome::Skipped, &TestRecord::outcome))
        notes << counted(skipped, Tr::tr("%1 skipped test is left out."), Tr::tr("%1 skipped tests are left out."));
    return notes;
}

QStringList rankingCaveats(const Localization& localization)
{
    QStringList notes;
    const int ties = localization.lines.front().ties;
    if (ties >= hugeTie || (ties > 1 && ties == std::ssize(localization.lines)))
        notes
            << Tr::tr("%1 lines tie for first place: the tests cannot tell them apart.").arg(QLocale().toString(ties));
    if (localization.groups.size() > 1 && localization.options.scope.failingTests.isEmpty()) {
        notes << Tr::tr("The failing tests fall into %1 groups, which may be different faults.")
                     .arg(localization.groups.size());
    }
    const auto isMended = [](const auto& entry) { return entry.second.mended > 0; };
    if (!localization.evidence.trials.empty() && localization.faultyLines.empty() &&
        std::ranges::none_of(localization.evidence.trials, isMended))
        notes << Tr::tr("No change that was tried mends a test. Code may be missing, or a string may be wrong.");
    if (localization.options.strategy != Strategy::None)
        notes << Tr::tr("Flipping and trimming are what-ifs: on real faults they often make the ranking worse.");
    return notes;
}

} // namespace

QStringList caveatsOf(const Localization& localization)
{
    if (localization.testCount().total() == 0)
        return {Tr::tr("No test is known to have passed or failed, so there is nothing to localize. Add the results.")};
    if (localization.testCount().failing == 0)
        return {Tr::tr("No test failed, so there is nothing to localize.")};
    if (localization.lines.empty())
        return {Tr::tr("The tests run no line outside the test code, so there is nothing to rank.")};
    const QString& obstacle = localization.trials->obstacle;
    const QStringList stopped =
        obstacle.isEmpty() ? QStringList() : QStringList{Tr::tr("The experiments stopped. %1").arg(obstacle)};
    return stopped + testCaveats(localization) + rankingCaveats(localization) + localization.detection.notes;
}

QString summaryOf(const Localization& localization)
{
    FileCoverage whole;
    for (const FileCoverage& file : localization.coverage) {
        whole.listed += file.listed;
        whole.executed += file.executed;
    }
    const QLocale locale;
    const std::optional<double> share = coverageShare(localization.run(), whole);
    const auto isTried = [](const Verdict& verdict) { return verdict.lacks != Verdict::Lack::Untried; };
    const qint64 tried = std::ranges::count_if(localization.verdicts, isTried);
    const QString untried = Tr::tr("%1 possibly CC").arg(locale.toString(std::ssize(localization.ccTests()) - tried));
    QStringList parts{
        Tr::tr("%1 failing").arg(locale.toString(localization.testCount().failing)),
        Tr::tr("%1 passing").arg(locale.toString(localization.testCount().passing)), untried,
        share ? Tr::tr("%1 of %2 lines covered (%3)")
                    .arg(locale.toString(whole.executed), locale.toString(whole.listed), percentText(*share))
              : counted(whole.executed, Tr::tr("%1 line covered"), Tr::tr("%1 lines covered"))};
    if (tried > 0) {
        const QString text = Tr::tr("%1 CC by trial").arg(locale.toString(tried));
        parts[2] = tried == std::ssize(localization.ccTests()) ? text : text + u" · "_s + untried;
    }
    return parts.join(u" · "_s);
}

std::optional<double> coverageShare(const Run& run, const FileCoverage& coverage)
{
    if (!run.listsUnexecutedLines || coverage.listed == 0)
        return {};
    return double(coverage.executed) / coverage.listed;
}

QString percentText(double share, int decimals)
{
    return QLocale().toString(100 * share, 'f', decimals) + u'%';
}

} // namespace tl
