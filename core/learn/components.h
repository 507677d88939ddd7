#pragma once

#include "core/learn/eigenpairs.h"
#include "core/learn/matrix_survey.h"

// The two ways to principal components, between which pca.cpp chooses.
namespace tl {

/// Both return the rows' scores on up to `count` components, the strongest first: fewer where the rank is lower.
/// This one decomposes the smaller Gram matrix of the distinct rows and columns.
Vectors exactComponents(const SparseMatrix& matrix, const MatrixSurvey& survey, std::size_t count, int threads,
                        const Progress& progress);
/// This one iterates on a random subspace, in memory that grows with rows + columns, not with their product.
Vectors iteratedComponents(const SparseMatrix& matrix, std::size_t count, int threads, const Progress& progress);

} // namespace tl
