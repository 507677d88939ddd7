#include "core/localize/trial_findings.h"

#include <algorithm>

namespace tl {

std::map<int, LineTrials> trialsOfLines(const Spectrum& spectrum, const Trials& trials)
{
    const Run& run = *spectrum.run;
    const std::vector<int> failing = spectrum.testsThatAre(Role::Failing);
    std::map<int, LineTrials> lines;
    std::map<int, std::tuple<double, double, bool, int>> bestWorth;
    for (const TriedChange& tried : trials.changes) {
        const int line = tried.lineIn(run);
        std::map<Effect, int> counts;
        int met = 0;
        for (const auto& [test, effect] : tried.effects) {
            if (spectrum.roles[test] == Role::Failing) {
                ++counts[effect];
                ++met;
            }
        }
        if (line < 0 || met == 0 || tried.change.kind == Change::Kind::Body)
            continue;
        // A change may have met only some of the failing tests that run its line, which then stand for the others.
        const auto running =
            std::ranges::count_if(failing, [&](int test) { return hitCount(run.tests[test], line) > 0; });
        const double each = double(std::max<qsizetype>(running, met)) / met / double(failing.size());
        const double mended = counts[Effect::Mended] * each;
        const double altered = mended + counts[Effect::Altered] * each;
        const double cleanlyMended = mended / double(1 + tried.brokenTests().size());

        LineTrials& own = lines[line];
        ++own.tried;
        own.effective += altered > 0 ? 1 : 0;
        own.mended = std::max(own.mended, mended);
        own.cleanlyMended = std::max(own.cleanlyMended, cleanlyMended);
        const std::tuple worth(cleanlyMended, altered, tried.ranWholeSuite, -int(tried.change.before.size()));
        if (altered > 0 && (!own.best || worth > bestWorth[line])) {
            own.best = &tried;
            bestWorth[line] = worth;
        }
    }
    return lines;
}

std::map<int, TestTrials> trialsOfTests(const Run& run, const Trials& trials, const std::vector<int>& lines)
{
    std::map<int, TestTrials> tests;
    for (const TriedChange& tried : trials.changes) {
        const int line = tried.lineIn(run);
        if (std::ranges::count(lines, line) == 0)
            continue;
        // That a test outlasts a change which mends the fault says nothing of its checks.
        const bool breaksLine = tried.testsThat(Effect::Mended).empty();
        for (const auto& [test, effect] : tried.effects) {
            if (effect < Effect::Survived || hitCount(run.tests[test], line) == 0)
                continue;
            TestTrials& own = tests[test];
            own.survived += effect == Effect::Survived && breaksLine ? 1 : 0;
            own.crashed += effect == Effect::Crashed ? 1 : 0;
            if (effect == Effect::Caught && !own.caughtBy)
                own.caughtBy = &tried;
        }
    }
    return tests;
}

} // namespace tl
