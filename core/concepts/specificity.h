#pragma once

#include "core/concepts/candidate.h"

namespace tl {

/// Candidate::specificity of a measured candidate, `nominal` of whose occurrences are in noun phrases.
double specificityOf(const Candidate& candidate, Tokens tokens, int nominal);

} // namespace tl
