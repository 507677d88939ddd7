#pragma once

#include "core/base/progress.h"
#include "core/learn/matrix.h"

namespace tl {

/// For each row, whether it is of the positive class.
using Labels = std::vector<bool>;

/// Which rows of a matrix to learn from, and which to judge.
struct TrainingSplit {
    /// Not empty.
    std::vector<std::uint32_t> training;
    std::vector<std::uint32_t> asked;
    std::uint64_t seed = 0;
};

/// Trains a model and returns its label for each asked row. Several threads may call one at once.
using Classifier = std::function<Labels(const TrainingSplit& split, const Progress& progress)>;

/// A random forest: bootstrap samples, √d features a split, Gini impurity, trees grown out.
/// A row's label depends on the training rows and the seed, not on what else is asked.
/// `features` and `labels` must outlive the result.
Classifier forestClassifier(const DenseMatrix& features, const Labels& labels, int trees,
                            const Progress& progress = {});

/// A support vector machine with an RBF kernel, C = 1 and γ = 1 / (d · the variance of the training values).
/// `features` and `labels` must outlive the result.
Classifier svmClassifier(const DenseMatrix& features, const Labels& labels);

} // namespace tl
