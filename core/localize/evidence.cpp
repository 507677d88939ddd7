#include "core/localize/evidence.h"

#include <algorithm>
#include <cmath>

namespace tl {
namespace {

// Beside coverage, whose best line has 1. They were fitted to real faults; see docs/figures.md.
constexpr double textWeight = 0.6;
constexpr double stackWeight = 0.8;
constexpr double sizeWeight = 0.7;
constexpr double mendingWeight = 0.8;

} // namespace

std::vector<double> scoreLines(const Tally& tally, const Formula& formula, const Evidence& evidence)
{
    std::vector<double> scores(tally.spectrum().run->lines.size());
    for (const int line : tally.spectrum().lines)
        scores[line] = formula.score(tally, line);
    const double best = scores.empty() ? 0 : std::ranges::max(scores);
    if (!formula.usesEvidence || best == 0)
        return scores;
    for (double& score : scores)
        score /= best;
    for (const auto& [line, clues] : *evidence.clues)
        scores[line] +=
            scores[line] > 0 ? textWeight * clues.text + stackWeight * clues.stack + sizeWeight * clues.size : 0;
    for (const auto& [line, trials] : evidence.trials)
        scores[line] += mendingWeight * std::sqrt(trials.cleanlyMended);
    return scores;
}

} // namespace tl
