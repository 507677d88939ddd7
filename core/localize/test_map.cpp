#include "core/localize/test_map.h"

#include "core/learn/pca.h"
#include "core/localize/features.h"

#include <cmath>

namespace tl {

namespace {

float scaled(float count)
{
    return 1 + std::log2(count);
}

} // namespace

TestMap mapTests(const Spectrum& spectrum, const Progress& progress)
{
    const TestFeatures features = lineFeatures(spectrum);
    // The matrix is read many times, and nearly all counts are small.
    std::array<float, 1024> logarithms = {};
    for (std::size_t count = 1; count < logarithms.size(); ++count)
        logarithms[count] = scaled(static_cast<float>(count));
    const auto readLogarithms = [&](std::size_t row, std::vector<SparseCell>& cells) {
        features.matrix.readRow(row, cells);
        for (SparseCell& cell : cells)
            cell.value = cell.value < logarithms.size() ? logarithms[static_cast<int>(cell.value)] : scaled(cell.value);
    };

    TestMap map{features.tests, {}};
    const Projection projection =
        leadingComponents({features.matrix.rows, features.matrix.columns, readLogarithms}, map.axes.size(), progress);
    for (std::size_t component = 0; component < map.axes.size(); ++component) {
        TestMap::Axis& axis = map.axes[component];
        axis.positions.resize(spectrum.roles.size());
        axis.varianceShare = projection.varianceShares[component];
        for (std::size_t row = 0; row < map.tests.size(); ++row) {
            const double position = projection.scores.at(row, component);
            axis.positions[map.tests[row]] = position;
            axis.least = std::min(axis.least, position);
            axis.most = std::max(axis.most, position);
        }
    }
    return map;
}

} // namespace tl
