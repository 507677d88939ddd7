#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

namespace tl {

/// What the `evidence` ranker has learned for one kind of query.
struct WeightSet {
    /// By signal of signalTable(). None is negative.
    std::vector<double> ofSignals;
    /// By clue of confidenceClues().
    std::vector<double> ofClues;

    bool operator==(const WeightSet&) const = default;
};

struct Weights {
    WeightSet alone;
    WeightSet inFile;

    const WeightSet& of(bool hasContext) const { return hasContext ? inFile : alone; }
    bool operator==(const Weights&) const = default;
};

/// Those that every project starts from.
const Weights& sharedWeights();

/// For a project's cache.
QByteArray packWeights(const Weights& weights);
std::optional<Weights> unpackWeights(const QByteArray& packed);

} // namespace tl
