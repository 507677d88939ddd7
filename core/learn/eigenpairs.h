#pragma once

#include "core/base/progress.h"

#include <vector>

// The linear algebra under PCA. Eigen is slow to compile, so it stays behind this header.
namespace tl {

using Vector = std::vector<double>;
/// Vectors of one length: the columns of a matrix.
using Vectors = std::vector<Vector>;

struct Eigenpairs {
    /// Descending. Those that are only rounding noise are left out.
    Vector values;
    /// Of length 1.
    Vectors vectors;
};

double dot(const Vector& first, const Vector& second);

/// sum += factor · term
void addMultiple(Vector& sum, double factor, const Vector& term);

/// The sum of weights[i] · vectors[i].
Vector combine(const Vectors& vectors, const Vector& weights);

/// The eigenpairs of the matrix of the dot products left[i] · right[j], which must be symmetric and have no
/// negative eigenvalue.
Eigenpairs gramEigenpairs(const Vectors& left, const Vectors& right, int threads, const Progress& progress);

} // namespace tl
