#pragma once

#include "core/corpus/corpus.h"

namespace tl {

/// By function: whether it is in one of the places. A place is a folder or a file, whole or by the end of its path, or
/// a module or a class. Throws Error for a place that has no function.
std::vector<bool> functionsInScope(const Corpus& corpus, const QStringList& places);

/// The places that a query can be limited to, sorted: the functions' folders, below the one that holds them all, and
/// then their modules and classes.
QStringList scopesOf(const Corpus& corpus);

} // namespace tl
