#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/learn/components.h"

#include <array>
#include <atomic>
#include <cmath>
#include <numeric>

namespace tl {
namespace {

/// How many vectors one pass over the matrix multiplies.
constexpr std::size_t panelWidth = 8;
/// Vectors beyond those asked for, which make the last of them converge.
constexpr std::size_t spareVectors = 6;
constexpr int iterations = 5;
/// A vector that shrinks below this share of its length when made orthogonal held nothing new.
constexpr double dependenceTolerance = 1e-10;

struct PanelRow {
    std::array<double, panelWidth> lanes = {};

    void add(double factor, PanelRow term)
    {
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < panelWidth; ++lane)
            lanes[lane] += factor * term.lanes[lane];
    }
};

void centre(Vector& vector)
{
    const double mean = std::accumulate(vector.begin(), vector.end(), 0.0) / static_cast<double>(vector.size());
    for (double& value : vector)
        value -= mean;
}

/// Replaces each of up to panelWidth centred vectors v with C·Cᵀ·v, where C is the centred matrix.
/// Centring the vectors does the same as centring the matrix, which would fill in its zeros.
void multiplyPanel(const SparseMatrix& matrix, std::span<Vector> panel, const Progress& progress)
{
    std::vector<PanelRow> loadings(matrix.columns);
    std::vector<SparseCell> cells;
    for (std::size_t row = 0; row < matrix.rows; ++row) {
        progress.check();
        matrix.readRow(row, cells);
        PanelRow weights;
        for (std::size_t lane = 0; lane < panel.size(); ++lane)
            weights.lanes[lane] = panel[lane][row];
        for (const SparseCell& cell : cells)
            loadings[cell.column].add(cell.value, weights);
    }
    for (std::size_t row = 0; row < matrix.rows; ++row) {
        progress.check();
        matrix.readRow(row, cells);
        PanelRow sums;
        for (const SparseCell& cell : cells)
            sums.add(cell.value, loadings[cell.column]);
        for (std::size_t lane = 0; lane < panel.size(); ++lane)
            panel[lane][row] = sums.lanes[lane];
    }
    for (Vector& vector : panel)
        centre(vector);
}

/// An orthonormal basis of the centred vectors' span, by Gram–Schmidt.
Vectors orthonormal(Vectors vectors, const Progress& progress)
{
    Vectors basis;
    for (Vector& vector : vectors) {
        progress.check();
        const double lengthBefore = std::sqrt(dot(vector, vector));
        // One round leaves rounding errors as large as what remains of a nearly dependent vector.
        for (int round = 0; round < 2; ++round) {
            centre(vector);
            for (const Vector& earlier : basis)
                addMultiple(vector, -dot(vector, earlier), earlier);
        }
        const double length = std::sqrt(dot(vector, vector));
        if (length <= dependenceTolerance * lengthBefore)
            continue;
        for (double& value : vector)
            value /= length;
        basis.push_back(std::move(vector));
    }
    return basis;
}

/// The start only has to be in general position, so it is always the same.
Vectors startingVectors(std::size_t count, std::size_t length)
{
    Random random(0);
    Vectors vectors(count, Vector(length));
    for (Vector& vector : vectors)
        std::generate(vector.begin(), vector.end(), [&] { return random.real(); });
    return vectors;
}

std::size_t panelsFor(std::size_t vectors)
{
    return (vectors + panelWidth - 1) / panelWidth;
}

} // namespace

Vectors iteratedComponents(const SparseMatrix& matrix, std::size_t count, int threads, const Progress& progress)
{
    const std::size_t panels = panelsFor(count + spareVectors);
    const QString stage = Tr::tr("Finding the principal components");
    std::atomic<qint64> done = 0;

    Vectors basis;
    Vectors images = startingVectors(panels * panelWidth, matrix.rows);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        basis = orthonormal(std::move(images), progress);
        images = basis;
        const auto multiply = [&](std::size_t panel) {
            const std::size_t first = panel * panelWidth;
            multiplyPanel(matrix, std::span(images).subspan(first, std::min(panelWidth, images.size() - first)),
                          progress);
            progress.report(stage, ++done, static_cast<qint64>(panels) * iterations);
        };
        parallelFor(panelsFor(images.size()), multiply, threads);
    }

    // Scores made of the images are true projections of the rows, however far the iteration has come.
    const Eigenpairs pairs = gramEigenpairs(basis, images, threads, progress);
    Vectors components;
    for (std::size_t index = 0; index < std::min(count, pairs.values.size()); ++index) {
        progress.check();
        components.emplace_back(matrix.rows);
        addMultiple(components.back(), 1 / std::sqrt(pairs.values[index]), combine(images, pairs.vectors[index]));
    }
    return components;
}

} // namespace tl
