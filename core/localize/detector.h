#pragma once

#include "core/learn/pca.h"
#include "core/localize/evidence.h"

#include <span>

namespace tl {

/// The settings of the published ensemble. Its defaults are the paper's.
struct DetectorOptions {
    /// Features are single lines (1), pairs (2) or triples (3).
    int combo = 1;
    PcaCriterion pca = PcaCriterion::Dimensions;
    /// K: the passing tests that are judged at a time.
    int chunkSize = 10;
    /// p: the learners that vote on each.
    int parts = 3;
    int trees = 100;
    std::uint64_t seed = 0;
    /// 0 is one a core. No verdict depends on it.
    int threads = 0;

    bool operator==(const DetectorOptions&) const = default;
};

/// What a detector says of each test. Only one that counts as passing is flagged, or has a probability.
struct Detection {
    struct Guess {
        bool isFlagged = false;
        /// For an ensemble, the share of its learners that call the test failing.
        double probability = 0;
    };

    std::vector<Guess> tests;
    /// The learners that voted on each test; 0 where there was no vote.
    int voters = 0;
    /// What the user should know of how the verdicts came about, in whole sentences.
    QStringList notes = {};
    /// The line to break when the flagged tests are tried; −1 if the detector names none.
    int likeliestLine = -1;
};

struct DetectorInput {
    const Tally& tally;
    /// For each line, whether the user has called it innocent.
    const std::vector<bool>& isInnocent;
    const DetectorOptions& options;
    const Evidence& evidence;
};

/// A way to find coincidentally correct (CC) tests: those that pass although they run a faulty line.
struct Detector {
    /// As --detector takes it.
    const char* name;
    /// Both marked for translation.
    const char* title;
    const char* summary;
    /// It is asked only about a spectrum with failing tests, passing tests and lines.
    Detection (*detect)(const DetectorInput& input, const Progress& progress);
    /// An ensemble takes DetectorOptions and ignores the innocent lines, so a new mark does not run it again.
    bool isEnsemble;
};

/// The default comes first.
std::span<const Detector> detectors();
/// Throws Error if there is none of that name.
const Detector& detectorNamed(const QString& name);

/// Runs a detector on any spectrum.
Detection detect(const Detector& detector, const DetectorInput& input, const Progress& progress = {});

} // namespace tl
