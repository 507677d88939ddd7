#pragma once

#include "core/base/progress.h"
#include "core/learn/matrix.h"

namespace tl {

/// What "keep 60%" is a share of.
enum class PcaCriterion { Dimensions, Variance };

struct PcaOptions {
    PcaCriterion criterion = PcaCriterion::Dimensions;
    double share = 0.6;
    /// The decomposition is exact while the distinct rows or the distinct columns are no more than this…
    std::size_t exactSide = 800;
    /// …and their product is no more than this. Both keep each step that cannot be cancelled under a second.
    std::size_t exactCells = 16'000'000;
    /// The most components that are kept of a larger matrix.
    std::size_t truncatedComponents = 56;
    /// 0: one a core. The result does not depend on it.
    int threads = 0;
};

/// Rows projected on their principal components: centred, not scaled.
struct Projection {
    /// A column for each component, the strongest first. Those past the matrix's rank are all zeros.
    /// Equal rows have equal scores, and each component's farthest score is positive.
    DenseMatrix scores;
    /// Each component's share of the total variance.
    std::vector<double> varianceShares;
    /// Whether the matrix was too large to be decomposed exactly, so that the components were found by iteration
    /// and may be fewer than asked for.
    bool truncated = false;
};

/// Keeps at least one component, and never more than there are rows.
Projection principalComponents(const SparseMatrix& matrix, const PcaOptions& options = {},
                               const Progress& progress = {});

/// The first `count` components, by iteration: quick at any size, and close enough to draw.
Projection leadingComponents(const SparseMatrix& matrix, std::size_t count, const Progress& progress = {});

} // namespace tl
