#pragma once

#include "core/corpus/corpus.h"
#include "core/recommend/fitting.h"
#include "core/recommend/holdout.h"
#include "core/recommend/weights.h"

namespace tl {

/// A past step, as the ranker sees it when it knows nothing of that step's file.
struct Lesson {
    /// Its features are the signals.
    Choice choice;
    /// How many functions the step used, candidates or not.
    int wanted = 0;
    double knownShare = 0;
    /// Whether no other file used any of them.
    bool needsOnlyUnused = false;
};

struct Lessons {
    std::vector<Lesson> alone;
    std::vector<Lesson> inFile;
};

/// Asks the held-out steps of a ranker that knows only the rest.
Lessons lessonsOf(const HeldOut& heldOut, const Progress& progress = {});

/// The weights that suit the lessons best. A `pull` of 1 keeps them as near to `start` as a project's are kept.
WeightSet fitWeights(std::span<const Lesson* const> lessons, const WeightSet& start, double pull = 1,
                     const Progress& progress = {});

/// Weights for a project, from its own history and pulled towards the shared ones. No review changes them.
Weights learnWeights(const Corpus& corpus, const Progress& progress = {});

/// A hash of all that learnWeights() depends on. It seldom changes when a step is added at the history's end.
QByteArray learningFingerprint(const Corpus& corpus);

} // namespace tl
