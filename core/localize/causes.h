#pragma once

#include "core/localize/localization.h"

namespace tl {

/// Failing tests that different changes mend, and that break no other test, have different causes. A change that mends
/// them all shows that they have one. The tests of which the trials say nothing keep their group.
std::vector<FailureGroup> regroupByTrials(const Run& run, const std::vector<FailureGroup>& groups,
                                          const Trials& trials);

/// An analysis for each of the first `most` groups of failing tests; none if there is only one, or one is chosen.
std::vector<LocalizationPtr> rankCauses(const LocalizationPtr& localization, std::size_t most,
                                        const Progress& progress = {});

} // namespace tl
