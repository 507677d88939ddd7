#pragma once

#include "core/concepts/analysis.h"

namespace tl {

/// Changes with the language rules and their word lists, and so says whether a packed analysis is still of use.
QByteArray analysisVersion();

/// All but the texts, as they lie in this machine's memory.
QByteArray packAnalysis(const Analysis& analysis);
/// Fit only to be analyse()'s `earlier`. Empty if the bytes are damaged.
Analysis unpackAnalysis(const QByteArray& bytes);

} // namespace tl
