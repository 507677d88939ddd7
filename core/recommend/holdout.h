#pragma once

#include "core/recommend/trial.h"

namespace tl {

/// One test file in this many is held out.
constexpr int holdOutFolds = 4;

enum class HoldOutUnit { File, Folder };

struct HeldOut {
    /// The corpus without anything of the held-out files.
    Corpus rest;
    /// Their steps that name a function, each with the earlier steps of its file. A step is left out if its text,
    /// ignoring case, digits and punctuation, is in the rest or has been taken already: a copy would flatter.
    std::vector<LabelledQuery> queries;
    int files = 0;
};

/// The history's test files, or their folders, in an order that depends only on a hash of their names.
QStringList shuffledTestFiles(const Corpus& corpus, HoldOutUnit unit = HoldOutUnit::File);

/// Folders where a file has only a few steps, since the files of a folder are then near copies; otherwise files.
HoldOutUnit strictestUnitOf(const Corpus& corpus);

/// Holds out every fourth of shuffledTestFiles(), from number `fold` on. If they have more than `mostQueries`, each
/// file gives about as many as the others.
HeldOut holdOut(const Corpus& corpus, int fold = 0, HoldOutUnit unit = HoldOutUnit::File,
                std::size_t mostQueries = SIZE_MAX);

/// The queries as their text alone.
std::vector<LabelledQuery> withoutEarlierSteps(std::vector<LabelledQuery> queries);

} // namespace tl
