#include "core/localize/evidence.h"

#include <algorithm>
#include <cmath>

namespace tl {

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
        scores[line] += scores[line] > 0 ? clues.text / 2 + clues.stack * 0.75 + clues.size / 2 : 0;
    for (const auto& [line, trials] : evidence.trials)
        scores[line] += std::sqrt(trials.mended) / 2;
    return scores;
}

} // namespace tl
