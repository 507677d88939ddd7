#pragma once

#include "core/learn/matrix.h"

namespace tl {

/// One feature's values, sorted into ranges of about equal population. All the trees of all forests share it,
/// so that a split is found by counting and nothing is sorted again.
struct BinnedFeature {
    static constexpr std::size_t maxBins = 256;

    struct Range {
        float lowest = 0;
        float highest = 0;
    };

    /// For each row, an index into `bins`.
    std::vector<std::uint8_t> binOfRow;
    /// Ascending. Equal values share a bin, and with few distinct values each has its own.
    std::vector<Range> bins;
};

BinnedFeature binFeature(std::span<const float> values);

} // namespace tl
