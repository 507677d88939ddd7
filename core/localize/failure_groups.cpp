#include "core/localize/failure_groups.h"

#include "core/base/tr.h"
#include "core/localize/formulas.h"

#include <algorithm>

namespace tl {

namespace {

/// More would not be a list to choose from.
constexpr std::size_t mostGroups = 20;

/// The line that best tells the failing tests from the passing ones; −1 if they run none.
int mostTellingLine(const Tally& tally)
{
    int bestLine = -1;
    double best = 0;
    for (const int line : tally.spectrum().lines) {
        const TestCount running = tally.line(line).tests;
        // Tarantula holds back the lines that every test runs, which Ochiai favours once many tests fail.
        const double score = ochiai(running, tally.tests().failing) * tarantula(running, tally.tests());
        if (score > best) {
            best = score;
            bestLine = line;
        }
    }
    return bestLine;
}

} // namespace

std::vector<FailureGroup> groupFailures(const Tally& tally, const Progress& progress)
{
    const Run& run = *tally.spectrum().run;
    Tally remaining = tally;
    std::vector<int> ungrouped = tally.spectrum().testsThatAre(Role::Failing);
    std::vector<FailureGroup> groups;
    while (groups.size() < mostGroups) {
        progress.check();
        FailureGroup group{{}, mostTellingLine(remaining)};
        if (group.sharedLine < 0)
            break;
        for (const int test : ungrouped) {
            if (hitCount(run.tests[test], group.sharedLine) > 0) {
                group.tests.push_back(test);
                remaining.setRole(test, Role::Absent);
            }
        }
        std::erase_if(ungrouped, [&](int test) { return remaining.roleOf(test) == Role::Absent; });
        groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater(), [](const FailureGroup& group) { return group.tests.size(); });
    if (!ungrouped.empty())
        groups.push_back({ungrouped});
    return groups;
}

QString groupTitle(const Run& run, const FailureGroup& group)
{
    const auto size = std::ssize(group.tests);
    if (group.sharedLine < 0)
        return counted(size, Tr::tr("%1 other test"), Tr::tr("%1 other tests"));
    return (size == 1 ? Tr::tr("%1 test through %2") : Tr::tr("%1 tests through %2"))
        .arg(QLocale().toString(size), shortLineName(run, group.sharedLine));
}

} // namespace tl
