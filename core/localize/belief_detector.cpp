#include "core/localize/belief_detector.h"

#include "core/base/tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tl {
namespace {

/// A line whose score is 1 higher is e to this power times as likely to be the fault.
constexpr double beliefSharpness = 4;
/// The belief that a test's lines must hold.
constexpr double flaggedBelief = 0.8;
} // namespace

Detection detectByBelief(const DetectorInput& input, const Progress& progress)
{
    const std::vector<TestRecord>& tests = input.tally.spectrum().run->tests;
    std::vector<double> belief = scoreLines(input.tally, formulas().front(), input.evidence);
    std::vector<int> suspects;
    for (int line = 0; line < std::ssize(belief); ++line) {
        belief[line] = belief[line] > 0 && !input.isInnocent[line] ? std::exp(beliefSharpness * belief[line]) : 0;
        if (belief[line] > 0)
            suspects.push_back(line);
    }
    const double whole = std::reduce(belief.begin(), belief.end());
    Detection detection{std::vector<Detection::Guess>(tests.size())};
    if (suspects.empty())
        return detection;

    for (int test = 0; test < std::ssize(tests); ++test) {
        progress.check();
        if (input.tally.roleOf(test) != Role::Passing)
            continue;
        double held = 0;
        for (const Hit& hit : tests[test].hits)
            held += belief[hit.line] / whole;
        detection.tests[test] = {held >= flaggedBelief, std::min(held, 1.0)};
    }
    if (std::ranges::any_of(detection.tests, &Detection::Guess::isFlagged))
        detection.likeliestLine = *std::ranges::max_element(suspects, {}, [&](int line) { return belief[line]; });
    else
        detection.notes << Tr::tr("It is not yet clear which passing tests run the fault, so none is flagged.");
    return detection;
}

} // namespace tl
