#include "core/localize/explanation.h"

#include "core/base/tr.h"
#include "core/localize/caveats.h"
#include "core/localize/reasons.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tl {

namespace {

constexpr std::size_t mostSharedLines = 5;

void findNearestFailing(Explanation& explanation, const Localization& localization, int test)
{
    const Run& run = localization.run();
    std::vector<char> isOwn(run.lines.size());
    int own = 0;
    for (const Hit& hit : run.tests[test].hits) {
        isOwn[hit.line] = localization.positions[hit.line] >= 0 ? 1 : 0;
        own += isOwn[hit.line];
    }
    for (const int failing : localization.spectrum->testsThatAre(Role::Failing)) {
        int both = 0;
        int theirs = 0;
        for (const Hit& hit : run.tests[failing].hits) {
            both += isOwn[hit.line];
            theirs += localization.positions[hit.line] >= 0 ? 1 : 0;
        }
        const double similarity = both == 0 ? 0 : double(both) / (own + theirs - both);
        if (failing != test && similarity > explanation.similarity) {
            explanation.similarity = similarity;
            explanation.nearestFailing = failing;
        }
    }
}

std::vector<int> bestSharedLines(const Localization& localization, int test, int other)
{
    std::vector<Hit> both;
    const auto& tests = localization.run().tests;
    std::ranges::set_intersection(tests[test].hits, tests[other].hits, std::back_inserter(both), {}, &Hit::line,
                                  &Hit::line);
    std::vector<int> lines;
    for (const Hit& hit : both) {
        if (localization.positions[hit.line] >= 0 && !localization.isInnocent[hit.line])
            lines.push_back(static_cast<int>(hit.line));
    }
    const std::size_t kept = std::min(lines.size(), mostSharedLines);
    std::ranges::partial_sort(lines, lines.begin() + kept, {}, [&](int line) { return localization.positions[line]; });
    lines.resize(kept);
    return lines;
}

QString detectorGrounds(const Localization& localization, int test)
{
    const Detection::Guess& guess = localization.detection.tests[test];
    if (localization.detection.voters > 0) {
        return Tr::tr("%1 of %2 models that had not seen this test took it for a failing one.")
            .arg(votesFor(localization, test))
            .arg(localization.detection.voters);
    }
    if (localization.options.detector == u"none")
        return Tr::tr("No detector is chosen.");
    if (detectorNamed(localization.options.detector).isEnsemble)
        return Tr::tr("There were too few tests to learn from.");
    if (guess.probability == 0)
        return Tr::tr("It runs no suspicious line.");
    return (guess.isFlagged ? Tr::tr("It passes, yet its lines hold %1 of the suspicion.")
                            : Tr::tr("Its lines hold %1 of the suspicion, which is too little to flag it."))
        .arg(percentText(guess.probability, 0));
}

QString groundsOf(const Localization& localization, int test)
{
    const Role role = localization.spectrum->roles[test];
    const Verdict& verdict = localization.verdicts[test];
    if (role == Role::Absent) {
        return isFailing(localization.run().tests[test].outcome)
                   ? Tr::tr("It is left out, as it is not among the chosen failing tests.")
                   : Tr::tr("It is left out, as it neither plainly passed nor failed.");
    }
    if (verdict.source == Verdict::Source::User) {
        return verdict.isCc ? Tr::tr("You confirmed it as CC, so it counts as failing.")
                            : Tr::tr("You cleared it, so it always counts as passing.");
    }
    if (localization.run().tests[test].hits.empty())
        return Tr::tr("It covers no line.");
    if (role == Role::Failing)
        return Tr::tr("It fails, so its lines are suspects.");
    if (localization.testCount().failing == 0)
        return Tr::tr("No test failed, so none can be CC.");
    if (verdict.source == Verdict::Source::FaultyLine)
        return verdict.isCc ? Tr::tr("It passes, yet it runs a line that is marked as faulty.")
                            : Tr::tr("It runs no line that is marked as faulty.");
    return detectorGrounds(localization, test);
}

} // namespace

Explanation explain(const Localization& localization, int test)
{
    Explanation explanation;
    explanation.reason = groundsOf(localization, test);
    findNearestFailing(explanation, localization, test);
    if (explanation.nearestFailing >= 0)
        explanation.sharedLines = bestSharedLines(localization, test, explanation.nearestFailing);
    explanation.advice = adviceOf(localization, test, explanation.nearestFailing);
    return explanation;
}

QString outcomeText(Outcome outcome)
{
    static constexpr std::array words{QT_TRANSLATE_NOOP("Tr", "pass"),  QT_TRANSLATE_NOOP("Tr", "fail"),
                                      QT_TRANSLATE_NOOP("Tr", "error"), QT_TRANSLATE_NOOP("Tr", "skipped"),
                                      QT_TRANSLATE_NOOP("Tr", "flaky"), QT_TRANSLATE_NOOP("Tr", "unknown")};
    return Tr::tr(words.at(static_cast<std::size_t>(outcome)));
}

QString verdictText(const Verdict& verdict)
{
    if (verdict.lacks != Verdict::Lack::Untried)
        return verdict.lacks == Verdict::Lack::Check ? Tr::tr("CC: lacks a check") : Tr::tr("CC: lacks an input");
    if (verdict.source == Verdict::Source::FaultyLine && verdict.isCc)
        return Tr::tr("CC, not tried");
    if (verdict.source == Verdict::Source::User)
        return verdict.isCc ? Tr::tr("confirmed CC") : Tr::tr("cleared");
    return verdict.isCc ? Tr::tr("possibly CC") : QString();
}

int votesFor(const Localization& localization, int test)
{
    return static_cast<int>(
        std::lround(localization.detection.tests[test].probability * localization.detection.voters));
}

} // namespace tl
