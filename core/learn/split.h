#pragma once

#include "core/learn/bins.h"

#include <array>

namespace tl {

/// A number of samples, and how many of them are positive. Both share a word, so that one addition updates them.
class ClassCount {
public:
    ClassCount() = default;
    ClassCount(std::uint64_t all, bool positive) : m_bits(positive ? all << 32 | all : all) {}

    std::int64_t all() const { return static_cast<std::uint32_t>(m_bits); }
    std::int64_t positive() const { return static_cast<std::uint32_t>(m_bits >> 32); }
    bool isPure() const { return positive() == 0 || positive() == all(); }

    void operator+=(ClassCount other) { m_bits += other.m_bits; }
    void operator-=(ClassCount other) { m_bits -= other.m_bits; }

private:
    std::uint64_t m_bits = 0;
};

/// A row of a bootstrap sample, with the times that it was drawn.
struct DrawnRow {
    std::uint32_t row = 0;
    ClassCount count;
};

/// A division of a node's samples by one feature.
struct TreeSplit {
    /// Proportional to the fall in Gini impurity. Negative while no division is known.
    double gain = -1;
    std::uint32_t feature = 0;
    /// The node has no sample between these bins.
    std::uint32_t lastLeftBin = 0;
    std::uint32_t firstRightBin = 0;
    ClassCount left;

    bool exists() const { return gain >= 0; }
};

/// Finds splits on histograms. It keeps its scratch space between calls, so each thread needs its own.
class SplitFinder {
public:
    explicit SplitFinder(std::span<const BinnedFeature> features) : m_features(features) {}

    /// Replaces `best` if `feature` divides the samples, whose sum is `total`, better.
    void improve(TreeSplit& best, std::uint32_t feature, std::span<const DrawnRow> samples, ClassCount total);

private:
    std::span<const BinnedFeature> m_features;
    /// Empty between calls.
    std::array<ClassCount, BinnedFeature::maxBins> m_histogram;
};

} // namespace tl
