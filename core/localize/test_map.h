#pragma once

#include "core/base/progress.h"
#include "core/localize/spectrum.h"

#include <array>

namespace tl {

/// The tests on their first two principal components, where those that run the same code lie close together.
struct TestMap {
    struct Axis {
        /// For each test of the run; 0 for one outside the spectrum.
        std::vector<double> positions;
        double least = 0;
        double most = 0;
        double varianceShare = 0;
    };

    /// Those of the spectrum, in order.
    std::vector<int> tests;
    std::array<Axis, 2> axes;
};

/// Counts are taken on a logarithmic scale, or one test with a long loop would push all the others into a dot.
TestMap mapTests(const Spectrum& spectrum, const Progress& progress = {});

} // namespace tl
