#include "core/recommend/fitting.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tl {
namespace {

/// The loss at some weights, with its first and second derivatives.
struct LossShape {
    explicit LossShape(std::size_t size) : slope(size), curvature(size * size) {}

    double loss = 0;
    std::vector<double> slope;
    std::vector<float> curvature;
};

void addChoice(const Choice& choice, const std::vector<double>& weights, LossShape& shape)
{
    // A candidate with less of a chance hardly bends the loss.
    constexpr double leastChance = 0.005;
    const std::size_t count = choice.wanted.size();
    const std::size_t size = weights.size();
    const double mass = std::accumulate(choice.wanted.begin(), choice.wanted.end(), 0.0);
    if (mass <= 0)
        return;
    std::vector<double> scores(count);
    for (std::size_t feature = 0; feature < size; ++feature) {
        for (std::size_t at = 0; at < count; ++at)
            scores[at] += weights[feature] * choice.values[feature * count + at];
    }
    const double best = std::ranges::max(scores);
    std::vector<double> chances(count);
    std::ranges::transform(scores, chances.begin(), [&](double score) { return std::exp(score - best); });
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    shape.loss += mass * (best + std::log(total));
    for (std::size_t at = 0; at < count; ++at) {
        chances[at] /= total;
        shape.loss -= choice.wanted[at] * scores[at];
    }

    std::vector<float> means(size);
    for (std::size_t feature = 0; feature < size; ++feature) {
        const auto row = choice.values.begin() + static_cast<std::ptrdiff_t>(feature * count);
        const double mean = std::inner_product(chances.begin(), chances.end(), row, 0.0);
        means[feature] = static_cast<float>(mean);
        shape.slope[feature] += mass * mean - std::inner_product(choice.wanted.begin(), choice.wanted.end(), row, 0.0);
    }
    std::vector<float> offsets(size);
    for (std::size_t at = 0; at < count; ++at) {
        if (chances[at] < leastChance)
            continue;
        for (std::size_t feature = 0; feature < size; ++feature)
            offsets[feature] = choice.values[feature * count + at] - means[feature];
        for (std::size_t one = 0; one < size; ++one) {
            const auto factor = static_cast<float>(mass * chances[at] * offsets[one]);
            for (std::size_t other = 0; other < size && factor != 0; ++other)
                shape.curvature[one * size + other] += factor * offsets[other];
        }
    }
}

/// The step to the lowest point of the loss's quadratic model, found one weight at a time. It is nowhere below
/// `shortest`.
std::vector<double> newtonStep(const LossShape& shape, const std::vector<double>& shortest)
{
    constexpr int sweeps = 200;
    const std::size_t size = shortest.size();
    std::vector<double> step(size);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t one = 0; one < size; ++one) {
            const double slope =
                std::inner_product(step.begin(), step.end(), &shape.curvature[one * size], shape.slope[one]);
            step[one] = std::max(shortest[one], step[one] - slope / shape.curvature[one * size + one]);
        }
    }
    return step;
}

} // namespace

std::vector<double> fitSoftmax(std::span<const Choice* const> choices, const std::vector<double>& start, double pull,
                               double least, const Progress& progress)
{
    constexpr int mostRounds = 15;
    constexpr double smallStep = 0.02;
    const std::size_t size = start.size();
    std::vector<double> best = start;
    std::vector<double> step(size);
    double lowest = HUGE_VAL;
    for (int round = 0; round < mostRounds; ++round) {
        progress.check();
        std::vector<double> weights(size);
        std::ranges::transform(best, step, weights.begin(), std::plus());
        LossShape shape(size);
        for (const Choice* choice : choices)
            addChoice(*choice, weights, shape);
        std::vector<double> shortest(size);
        for (std::size_t at = 0; at < size; ++at) {
            const double distance = weights[at] - start[at];
            shape.loss += pull * distance * distance / 2;
            shape.slope[at] += pull * distance;
            shape.curvature[at * size + at] += static_cast<float>(pull);
            shortest[at] = std::min(least, start[at]) - weights[at];
        }
        if (shape.loss <= lowest) {
            lowest = shape.loss;
            best = weights;
            step = newtonStep(shape, shortest);
        } else {
            for (double& length : step)
                length /= 2;
        }
        if (std::ranges::all_of(step, [](double length) { return std::abs(length) < smallStep; }))
            break;
    }
    return best;
}

} // namespace tl
