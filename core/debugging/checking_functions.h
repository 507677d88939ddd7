#pragma once

#include "core/corpus/corpus.h"

namespace tl {

/// Whether a function checks a result rather than acts: its name says so, or nearly all its steps in `history` do.
bool isCheckingFunction(const QString& function, const std::vector<Step>& history);

} // namespace tl
