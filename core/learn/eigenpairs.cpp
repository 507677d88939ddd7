#include "core/learn/eigenpairs.h"

#include "core/base/parallel.h"

#include <Eigen/Eigenvalues>

namespace tl {
namespace {

auto view(const Vector& vector)
{
    return Eigen::Map<const Eigen::VectorXd>(vector.data(), std::ssize(vector));
}

} // namespace

double dot(const Vector& first, const Vector& second)
{
    return view(first).dot(view(second));
}

void addMultiple(Vector& sum, double factor, const Vector& term)
{
    Eigen::Map<Eigen::VectorXd>(sum.data(), std::ssize(sum)) += factor * view(term);
}

Vector combine(const Vectors& vectors, const Vector& weights)
{
    Vector sum(vectors.front().size());
    for (std::size_t index = 0; index < vectors.size(); ++index)
        addMultiple(sum, weights[index], vectors[index]);
    return sum;
}

Eigenpairs gramEigenpairs(const Vectors& left, const Vectors& right, int threads, const Progress& progress)
{
    const Eigen::Index size = std::ssize(left);
    if (size == 0)
        return {};

    // The solver reads only the lower triangle.
    Eigen::MatrixXd gram = Eigen::MatrixXd::Zero(size, size);
    const auto fillColumn = [&](Eigen::Index column) {
        progress.check();
        for (Eigen::Index row = column; row < size; ++row)
            gram(row, column) = dot(left[row], right[column]);
    };
    parallelFor(size, fillColumn, threads);

    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(gram);
    const Eigen::VectorXd& ascending = solver.eigenvalues();
    const double noise = ascending[size - 1] * static_cast<double>(size) * std::numeric_limits<double>::epsilon();
    Eigenpairs pairs;
    for (Eigen::Index index = size - 1; index >= 0 && ascending[index] > std::max(noise, 0.0); --index) {
        const double* vector = &solver.eigenvectors()(0, index);
        pairs.values.push_back(ascending[index]);
        pairs.vectors.emplace_back(vector, vector + size);
    }
    return pairs;
}

} // namespace tl
