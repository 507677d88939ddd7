#include "core/localize/overlap_detector.h"

#include "core/localize/formulas.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tl {

namespace {

/// The power that concentrates the belief on the most suspicious lines. Each further failing test is more evidence,
/// so it grows with the logarithm of their number.
constexpr double leastSharpness = 3;
constexpr double sharpnessGrowth = 0.75;
/// Without a floor the likeliest test is always flagged, however unlikely it is.
constexpr double leastFlaggedProbability = 0.1;
constexpr double probabilityTolerance = 1e-12;

/// For each line, how likely it is to be the fault. All zeros if no line can be.
std::vector<double> beliefOf(const DetectorInput& input)
{
    const double sharpness = leastSharpness + sharpnessGrowth * std::log(input.tally.tests().failing);
    std::vector<double> belief(input.isInnocent.size());
    for (const int line : input.tally.spectrum().lines) {
        if (!input.isInnocent[line])
            belief[line] = std::pow(flowScore(input.tally, line), sharpness);
    }
    if (const double sum = std::reduce(belief.begin(), belief.end()); sum > 0) {
        for (double& weight : belief)
            weight /= sum;
    }
    return belief;
}

/// The least probability among the k likeliest tests, for the k with the best expected F1.
double thresholdOf(std::vector<double> probabilities)
{
    std::ranges::sort(probabilities, std::greater());
    const double expectedCc = std::reduce(probabilities.begin(), probabilities.end());
    double expectedRight = 0;
    double bestF1 = 0;
    double threshold = 1;
    for (int flagged = 1; const double probability : probabilities) {
        expectedRight += probability;
        if (const double f1 = 2 * expectedRight / (flagged++ + expectedCc); f1 > bestF1) {
            bestF1 = f1;
            threshold = probability;
        }
    }
    return std::max(threshold, leastFlaggedProbability) - probabilityTolerance;
}

} // namespace

Detection detectByOverlap(const DetectorInput& input, const Progress& progress)
{
    const std::vector<TestRecord>& tests = input.tally.spectrum().run->tests;
    const std::vector<double> belief = beliefOf(input);
    std::vector<double> probabilities(tests.size());
    for (int test = 0; test < std::ssize(tests); ++test) {
        progress.check();
        if (input.tally.roleOf(test) != Role::Passing)
            continue;
        double sum = 0;
        for (const Hit& hit : tests[test].hits)
            sum += belief[hit.line];
        probabilities[test] = std::min(sum, 1.0);
    }

    const double threshold = thresholdOf(probabilities);
    Detection detection;
    for (const double probability : probabilities)
        detection.tests.push_back({probability >= threshold, probability});
    return detection;
}

} // namespace tl
