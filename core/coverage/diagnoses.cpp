#include "core/coverage/diagnoses.h"

#include "core/base/tr.h"

#include <algorithm>
#include <numeric>

namespace tl {
namespace {

QString listed(const QStringList& names)
{
    constexpr qsizetype shown = 20;
    const QString first = names.mid(0, shown).join(u", "_s);
    return names.size() <= shown ? first : Tr::tr("%1, and %2 more").arg(first, QString::number(names.size() - shown));
}

void warnOf(Warnings& warnings, const QStringList& names, const QString& message)
{
    if (!names.isEmpty())
        warnings.emplace_back(message.arg(QLocale().toString(names.size()), listed(names)));
}

/// Whether the tests can be lined up so that each has all the counts of the one before, and more.
bool countsAccumulate(const Run& run)
{
    constexpr std::size_t fewestTests = 3;
    std::vector<std::pair<std::uint64_t, const TestRecord*>> order;
    for (const TestRecord& test : run.tests) {
        const auto add = [](std::uint64_t sum, const Hit& hit) { return sum + hit.count; };
        if (!test.hits.empty())
            order.emplace_back(std::accumulate(test.hits.begin(), test.hits.end(), std::uint64_t(), add), &test);
    }
    std::ranges::sort(order);
    const auto breaksChain = [](const auto& before, const auto& after) {
        const std::vector<Hit>& later = after.second->hits;
        return before.first == after.first || std::ranges::any_of(before.second->hits, [&](const Hit& hit) {
                   const auto same = std::ranges::lower_bound(later, hit.line, {}, &Hit::line);
                   return same == later.end() || same->line != hit.line || same->count < hit.count;
               });
    };
    return order.size() >= fewestTests && std::ranges::adjacent_find(order, breaksChain) == order.end();
}

bool sharesALine(const Run& run)
{
    std::vector<bool> seen(run.lines.size());
    for (const TestRecord& test : run.tests) {
        for (const Hit& hit : test.hits) {
            if (seen[hit.line])
                return true;
            seen[hit.line] = true;
        }
    }
    return false;
}

} // namespace

Warnings diagnoseRun(const Run& run, const Unmatched& unmatched, const formats::Traits& traits)
{
    Warnings warnings;
    QStringList uncovered = unmatched.failing;
    QStringList flaky;
    for (const TestRecord& test : run.tests) {
        if (isFailing(test.outcome) && test.hits.empty())
            uncovered.append(test.name);
        if (test.outcome == Outcome::Flaky)
            flaky.append(test.name);
    }
    warnOf(warnings, uncovered,
           Tr::tr("FAILING TESTS WITH NO COVERAGE (%1): %2. The ranking cannot point at what made them fail."));

    const qsizetype ran = std::ssize(run.tests) + unmatched.failing.size() + unmatched.results.size() -
                          std::ranges::count(run.tests, Outcome::Skipped, &TestRecord::outcome);
    if (traits.mayLoseTests && ran > 1 && !sharesALine(run)) {
        warnings.emplace_back(
            Tr::tr("Several tests ran, but no two share a line. coverage.py's sysmon core credits a line "
                   "to the first test only: record again with COVERAGE_CORE=ctrace."));
    }
    if (traits.countersPersist && countsAccumulate(run)) {
        warnings.emplace_back(
            Tr::tr("Each test's counts include those of the one before, as if the counters were never "
                   "reset. Delete the .gcda files between tests, or use testloom-cli record."));
    }
    warnOf(warnings, unmatched.collisions,
           Tr::tr("Ambiguous names in the coverage, which several tests fit (%1): %2."));
    const bool hasNoResults = std::ssize(run.tests) == unmatched.coverage.size() && unmatched.failing.isEmpty() &&
                              unmatched.results.isEmpty();
    if (hasNoResults) {
        warnings.emplace_back(
            Tr::tr("No test has an outcome. Give the results with the coverage: JUnit XML, or a table "
                   "with the header test,outcome."));
    } else {
        warnOf(warnings, unmatched.coverage, Tr::tr("Unmatched tests with coverage and no result, left out (%1): %2."));
    }
    warnOf(warnings, unmatched.results, Tr::tr("Unmatched tests with a result and no coverage, left out (%1): %2."));
    warnOf(warnings, flaky, Tr::tr("Flaky tests, which failed and then passed, left out (%1): %2."));
    return warnings;
}

Warnings diagnoseResults(const std::vector<TestResult>& results)
{
    Warnings warnings;
    warnOf(
        warnings, testsThatPassAndFail(results),
        Tr::tr("Tests that both passed and failed, counted as failing (%1): %2. They may be flaky, or share a name."));
    return warnings;
}

Warnings diagnoseSources(const QStringList& changed)
{
    Warnings warnings;
    warnOf(warnings, changed, Tr::tr("Source files that seem to have changed since the tests ran (%1): %2."));
    return warnings;
}

Error aggregateCoverageError(const QString& path)
{
    return Error(
        Tr::tr("This is aggregate coverage: it does not say which test ran which line, so it cannot localize "
               "a fault. Record per test: with pytest, add --cov-context=test (and --show-contexts to coverage "
               "json); with other tools, write one file for each test, as testloom-cli record does."),
        path);
}

} // namespace tl
