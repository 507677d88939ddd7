#include "core/learn/bins.h"

#include <algorithm>

namespace tl {

BinnedFeature binFeature(std::span<const float> values)
{
    std::vector<std::pair<float, std::uint32_t>> sorted(values.size());
    for (std::uint32_t row = 0; row < values.size(); ++row)
        sorted[row] = {values[row], row};
    std::sort(sorted.begin(), sorted.end());

    const auto isNewValue = [&](std::size_t at) { return at == 0 || sorted[at].first != sorted[at - 1].first; };
    std::size_t distinctLeft = 0;
    for (std::size_t at = 0; at < sorted.size(); ++at)
        distinctLeft += isNewValue(at);

    BinnedFeature feature{std::vector<std::uint8_t>(values.size()), {}};
    std::size_t fullAt = 0;
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        const auto [value, row] = sorted[at];
        if (isNewValue(at)) {
            const std::size_t binsLeft = BinnedFeature::maxBins - feature.bins.size();
            if (at >= fullAt || distinctLeft <= binsLeft) {
                feature.bins.push_back({value, value});
                fullAt = at + (sorted.size() - at + binsLeft - 1) / binsLeft;
            }
            --distinctLeft;
        }
        feature.bins.back().highest = value;
        feature.binOfRow[row] = static_cast<std::uint8_t>(feature.bins.size() - 1);
    }
    return feature;
}

} // namespace tl
