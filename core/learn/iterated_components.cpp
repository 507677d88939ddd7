#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/learn/components.h"

#include <array>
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

/// It is fixed, so that no sum depends on the number of threads.
constexpr std::size_t rowBlocks = 4;

/// As wide as a line of the cache, and on one.
struct alignas(panelWidth * sizeof(double)) PanelRow {
    std::array<double, panelWidth> lanes = {};

    void add(double factor, const PanelRow& term)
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

/// Calls visit(block, row, cells) for each row. Blocks run side by side, each with its rows in order.
void forEachRow(const SparseMatrix& matrix, int threads, const Progress& progress, const auto& visit)
{
    const auto readBlock = [&](std::size_t block) {
        std::vector<SparseCell> cells;
        for (std::size_t row = matrix.rows * block / rowBlocks; row < matrix.rows * (block + 1) / rowBlocks; ++row) {
            progress.check();
            matrix.readRow(row, cells);
            visit(block, row, cells);
        }
    };
    parallelFor(rowBlocks, readBlock, threads);
}

/// Replaces each of up to panelWidth centred vectors v with C·Cᵀ·v, where C is the centred matrix.
/// Centring the vectors does the same as centring the matrix, which would fill in its zeros.
void multiplyPanel(const SparseMatrix& matrix, std::span<Vector> panel, int threads, const Progress& progress)
{
    std::vector parts(rowBlocks, std::vector<PanelRow>(matrix.columns));
    forEachRow(matrix, threads, progress, [&](std::size_t block, std::size_t row, std::span<const SparseCell> cells) {
        PanelRow weights;
        for (std::size_t lane = 0; lane < panel.size(); ++lane)
            weights.lanes[lane] = panel[lane][row];
        for (const SparseCell& cell : cells)
            parts[block][cell.column].add(cell.value, weights);
    });
    std::vector<PanelRow>& loadings = parts.front();
    for (const std::vector<PanelRow>& part : std::span(parts).subspan(1)) {
        for (std::size_t column = 0; column < matrix.columns; ++column)
            loadings[column].add(1, part[column]);
    }
    forEachRow(matrix, threads, progress, [&](std::size_t, std::size_t row, std::span<const SparseCell> cells) {
        PanelRow sums;
        for (const SparseCell& cell : cells)
            sums.add(cell.value, loadings[cell.column]);
        for (std::size_t lane = 0; lane < panel.size(); ++lane)
            panel[lane][row] = sums.lanes[lane];
    });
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

} // namespace

Vectors iteratedComponents(const SparseMatrix& matrix, std::size_t count, int threads, const Progress& progress)
{
    const std::size_t panels = (count + spareVectors + panelWidth - 1) / panelWidth;
    const QString stage = Tr::tr("Finding the principal components");
    qint64 done = 0;

    Vectors basis;
    Vectors images = startingVectors(panels * panelWidth, matrix.rows);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        basis = orthonormal(std::move(images), progress);
        images = basis;
        for (std::size_t first = 0; first < images.size(); first += panelWidth) {
            multiplyPanel(matrix, std::span(images).subspan(first, std::min(panelWidth, images.size() - first)),
                          threads, progress);
            progress.report(stage, ++done, static_cast<qint64>(panels) * iterations);
        }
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
