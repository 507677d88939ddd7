#pragma once

#include "core/corpus/corpus.h"

namespace tl {

/// A function's name less its module and class.
QString unqualified(const QString& function);

/// Whether a function checks a result rather than acts: its name says so, or nearly all its steps in `history` do.
bool isCheckingFunction(const QString& function, const std::vector<Step>& history);

} // namespace tl
