#pragma once

#include <span>

namespace tl {

/// A statistic, and the two-sided chance of one as extreme if there were no effect.
struct Significance {
    double statistic = 0;
    double p = 1;
};

/// The Wilcoxon signed-rank test of paired values; the statistic is the smaller rank sum. Equal pairs are dropped.
/// p is exact for up to 50 pairs with no ties, and otherwise from the normal distribution, corrected for ties.
Significance wilcoxonSignedRank(std::span<const double> first, std::span<const double> second);

/// Spearman's ρ of paired values, with p from Student's t. It is 0 where either side never varies.
Significance spearmanCorrelation(std::span<const double> first, std::span<const double> second);

/// 0 of no values.
double meanOf(std::span<const double> values);
/// The least value that `share` of them do not exceed; 0 of no values.
double percentileOf(std::span<const double> values, double share);

} // namespace tl
