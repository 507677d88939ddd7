#pragma once

#include "core/localize/evidence.h"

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

    /// "3", or for a tie the positions that it spans: "3–7".
    QString rankText() const;
};

/// A line or, in a ranking of functions or files, the best line of one.
struct RankedLine : Standing {
    int line = 0;
    /// ef and ep, after CC handling.
    TestCount tests;
    /// With every test counted as recorded.
    Standing before;
    /// The user's marks. An innocent line ranks last, whatever its score.
    bool isInnocent = false;
    bool isFaulty = false;
};

enum class Level { Line, Function, File };

/// As --by takes them, in the order of Level.
QStringList levelNames();

/// The same for the lines of one function, or file; negative for a line that is in no function.
qint64 unitOf(const Run& run, int line, Level level);

/// The spectrum's lines, best first, and ties in the order of the run. `before` and `isFaulty` are left unset.
std::vector<RankedLine> rankLines(const Tally& tally, const std::vector<double>& scores,
                                  const std::vector<bool>& isInnocent);

/// The best of the ranked `lines` in each function or file, ranked among each other.
std::vector<RankedLine> rankUnits(const Run& run, const std::vector<RankedLine>& lines, Level level);

/// The best rank that rankLines() gives any of `targets`, which are lines of the spectrum, found without sorting.
double bestRankOf(const std::vector<int>& targets, const Tally& tally, const std::vector<double>& scores,
                  const std::vector<bool>& isInnocent);

} // namespace tl
