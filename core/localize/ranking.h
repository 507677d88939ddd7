#pragma once

#include "core/localize/formulas.h"

namespace tl {

/// A place in a ranking. Scores within a relative 1e-9 tie.
struct Standing {
    double score = 0;
    /// The average position among its ties, from 1.
    double rank = 0;
    /// How many share that rank, itself included.
    int ties = 1;
    /// The score as a share of the best; 0 where no failing test runs it, and where it is innocent.
    double heat = 0;

    int firstPosition() const { return static_cast<int>(rank - (ties - 1) / 2.0); }
    int lastPosition() const { return firstPosition() + ties - 1; }
};

struct RankedLine : Standing {
    int line = 0;
    /// ef and ep, after CC handling.
    TestCount tests;
    /// With every test counted as recorded.
    double rankBefore = 0;
    /// The user's marks. An innocent line ranks last, whatever its score.
    bool isInnocent = false;
    bool isFaulty = false;
};

/// A function or a file. It stands where its best line does among the others' best lines.
struct RankedUnit : Standing {
    /// Index into Run::functions or Run::files.
    int index = 0;
    int bestLine = 0;
    double rankBefore = 0;
};

enum class Level { Line, Function, File };

/// The spectrum's lines, best first, and ties in the order of the run. `rankBefore` and `isFaulty` are left unset.
std::vector<RankedLine> rankLines(const Tally& tally, const Formula& formula, const std::vector<bool>& isInnocent);

/// The functions or files of ranked lines, best first.
std::vector<RankedUnit> rankUnits(const Run& run, const std::vector<RankedLine>& lines, Level level);

/// The best rank that rankLines() gives any of `targets`, which are lines of the spectrum, found without sorting.
double bestRankOf(const std::vector<int>& targets, const Tally& tally, const Formula& formula,
                  const std::vector<bool>& isInnocent);

} // namespace tl
