#include "core/recommend/statistics.h"

#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace tl {
namespace {

constexpr std::size_t mostExactPairs = 50;

struct Ranks {
    /// From 1; equal values share the mean of their places.
    std::vector<double> of;
    /// The sum of t³ − t over the groups of t equal values.
    double ties = 0;
};

Ranks ranksOf(std::span<const double> values)
{
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    Ranks ranks;
    for (const double value : values) {
        const auto equal = std::ranges::equal_range(sorted, value);
        const auto count = static_cast<double>(equal.size());
        ranks.of.push_back(static_cast<double>(equal.begin() - sorted.begin()) + (count + 1) / 2);
        ranks.ties += count * count - 1;
    }
    return ranks;
}

/// The chance that a random subset of the ranks 1 to `count` sums to at most `sum`.
double chanceOfRankSum(std::size_t count, std::size_t sum)
{
    std::vector<double> ways(sum + 1);
    ways[0] = 1;
    for (std::size_t rank = 1; rank <= count; ++rank) {
        for (std::size_t total = sum; total >= rank; --total)
            ways[total] += ways[total - rank];
    }
    return std::ldexp(std::accumulate(ways.begin(), ways.end(), 0.0), -static_cast<int>(count));
}

} // namespace

Significance wilcoxonSignedRank(std::span<const double> first, std::span<const double> second)
{
    std::vector<double> sizes;
    std::vector<bool> isGain;
    for (std::size_t at = 0; at < first.size(); ++at) {
        if (first[at] != second[at]) {
            sizes.push_back(std::abs(first[at] - second[at]));
            isGain.push_back(first[at] > second[at]);
        }
    }
    if (sizes.empty())
        return {};
    const Ranks ranks = ranksOf(sizes);
    const auto count = static_cast<double>(sizes.size());
    const double total = count * (count + 1) / 2;
    const double gains = std::inner_product(ranks.of.begin(), ranks.of.end(), isGain.begin(), 0.0);
    const double statistic = std::min(gains, total - gains);
    if (sizes.size() == first.size() && sizes.size() <= mostExactPairs && ranks.ties == 0)
        return {statistic, std::min(1.0, 2 * chanceOfRankSum(sizes.size(), static_cast<std::size_t>(statistic)))};
    const double variance = total * (2 * count + 1) / 12 - ranks.ties / 48;
    return {statistic, std::erfc((total / 2 - statistic) / std::sqrt(2 * variance))};
}

Significance spearmanCorrelation(std::span<const double> first, std::span<const double> second)
{
    const std::vector<double> x = ranksOf(first).of;
    const std::vector<double> y = ranksOf(second).of;
    const auto count = static_cast<double>(x.size());
    const auto covariance = [&](const std::vector<double>& one, const std::vector<double>& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0) - count * (count + 1) * (count + 1) / 4;
    };
    const double spread = std::sqrt(covariance(x, x) * covariance(y, y));
    if (spread == 0)
        return {};
    const double rho = std::clamp(covariance(x, y) / spread, -1.0, 1.0);
    return {rho, count > 2 ? boost::math::ibeta((count - 2) / 2, 0.5, 1 - rho * rho) : 1};
}

double meanOf(std::span<const double> values)
{
    return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double percentileOf(std::span<const double> values, double share)
{
    if (values.empty())
        return 0;
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    const auto place = static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size())));
    return sorted[std::clamp<std::size_t>(place, 1, sorted.size()) - 1];
}

} // namespace tl
