#pragma once

#include "core/concepts/analysis.h"

class QIODevice;

namespace tl {

/// Changes with the language rules, the word lists and the dictionaries. An analysis of another version is of no use.
QByteArray analysisVersion();

/// All but the texts, as they lie in this machine's memory.
QByteArray packAnalysis(const Analysis& analysis);
/// Fit only to be analyse()'s `earlier`. Empty if the bytes are damaged.
Analysis unpackAnalysis(QIODevice& packed);

} // namespace tl
