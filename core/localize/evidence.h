#pragma once

#include "core/localize/clues.h"
#include "core/localize/formulas.h"
#include "core/localize/trial_findings.h"

namespace tl {

/// All that is known of the lines beside coverage.
struct Evidence {
    /// Never null. Analyses of one spectrum share it.
    std::shared_ptr<const Clues> clues = std::make_shared<const Clues>();
    std::map<int, LineTrials> trials = {};
};

/// The score of each line of the run; 0 for one that is not in the spectrum.
std::vector<double> scoreLines(const Tally& tally, const Formula& formula, const Evidence& evidence = {});

} // namespace tl
