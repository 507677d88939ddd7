#include "core/localize/causes.h"

#include <algorithm>
#include <set>

namespace tl {

std::vector<FailureGroup> regroupByTrials(const Run& run, const std::vector<FailureGroup>& groups, const Trials& trials)
{
    std::vector<FailureGroup> menders;
    for (const TriedChange& tried : trials.changes) {
        if (std::vector<int> mended = tried.testsThat(Effect::Mended);
            !mended.empty() && tried.brokenTests().empty() && tried.lineIn(run) >= 0)
            menders.push_back({std::move(mended), tried.lineIn(run)});
    }
    const auto sizeOf = [](const FailureGroup& group) { return group.tests.size(); };
    std::ranges::stable_sort(menders, std::greater(), sizeOf);

    // Changes in one function that mend different tests are taken for partial cures of one fault.
    std::vector<FailureGroup> causes;
    std::set<int> placed;
    const auto isPlaced = [&](int test) { return placed.contains(test); };
    const auto functionOfGroup = [&](const FailureGroup& group) {
        return unitOf(run, group.sharedLine, Level::Function);
    };
    for (const FailureGroup& mender : menders) {
        if (std::ranges::any_of(mender.tests, isPlaced))
            continue;
        placed.insert(mender.tests.begin(), mender.tests.end());
        if (const auto same = std::ranges::find(causes, functionOfGroup(mender), functionOfGroup); same != causes.end())
            same->tests.insert(same->tests.end(), mender.tests.begin(), mender.tests.end());
        else
            causes.push_back(mender);
    }

    const auto mendedCauses = std::ssize(causes);
    for (FailureGroup rest : groups) {
        const std::vector<int> whole = rest.tests;
        std::erase_if(rest.tests, isPlaced);
        // A test that no change mended stays with those of its group, if it runs the line that mends them.
        for (FailureGroup& cause : std::span(causes).first(mendedCauses)) {
            if (std::ranges::find_first_of(cause.tests, whole) == cause.tests.end())
                continue;
            const auto others = std::ranges::stable_partition(
                rest.tests, [&](int test) { return hitCount(run.tests[test], cause.sharedLine) == 0; });
            cause.tests.insert(cause.tests.end(), others.begin(), others.end());
            rest.tests.erase(others.begin(), others.end());
        }
        if (!rest.tests.empty())
            causes.push_back(std::move(rest));
    }
    return causes;
}

std::vector<LocalizationPtr> rankCauses(const LocalizationPtr& localization, std::size_t most, const Progress& progress)
{
    const std::vector<FailureGroup>& groups = localization->groups;
    if (groups.size() < 2 || !localization->options.scope.failingTests.isEmpty())
        return {};
    std::vector<LocalizationPtr> rankings;
    for (const FailureGroup& group : std::span(groups).first(std::min(groups.size(), most))) {
        LocalizeOptions options{
            localization->options.formula, QStringLiteral("none"), Strategy::None, {}, localization->options.scope};
        options.scope.failingTests = testNames(localization->run(), group.tests);
        rankings.push_back(withOptions(localization, options, progress));
    }
    return rankings;
}

} // namespace tl
