#include "core/learn/split.h"

#include <bit>
#include <utility>

namespace tl {

void SplitFinder::improve(TreeSplit& best, std::uint32_t feature, std::span<const DrawnRow> samples, ClassCount total)
{
    // Most nodes are small, so only the bins that they fill are visited.
    constexpr std::uint32_t wordBits = 64;
    std::array<std::uint64_t, BinnedFeature::maxBins / wordBits> filled = {};
    const std::uint8_t* binOfRow = m_features[feature].binOfRow.data();
    for (const DrawnRow& sample : samples) {
        const std::uint32_t bin = binOfRow[sample.row];
        m_histogram[bin] += sample.count;
        filled[bin / wordBits] |= std::uint64_t{1} << bin % wordBits;
    }

    // With two classes, the fall in Gini impurity is surplus² / balance, up to a factor that is the node's own.
    // It is compared without dividing. While the left side is empty both are 0, which never wins.
    TreeSplit found = best;
    ClassCount left;
    std::uint32_t previousBin = 0;
    for (std::uint32_t word = 0; word < filled.size(); ++word) {
        for (std::uint64_t bits = filled[word]; bits != 0; bits &= bits - 1) {
            const std::uint32_t bin = word * wordBits + std::countr_zero(bits);
            const auto surplus = static_cast<double>(left.positive() * total.all() - total.positive() * left.all());
            const auto balance = static_cast<double>(left.all() * (total.all() - left.all()));
            if (surplus * surplus > found.gain * balance)
                found = {surplus * surplus / balance, feature, previousBin, bin, left};
            left += std::exchange(m_histogram[bin], {});
            previousBin = bin;
        }
    }
    best = found;
}

} // namespace tl
