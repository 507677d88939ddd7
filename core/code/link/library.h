#pragma once

#include "core/code/link/history.h"

#include <map>

namespace tl::code {

/// The functions on offer, each with a name that no other has: those that steps use, and the public functions around
/// them. `steps` holds the steps of each of the program's files, and `markers` those of each source.
std::map<Symbol, QString> nameLibrary(const Program& program, const std::vector<std::vector<TracedStep>>& steps,
                                      std::span<const Markers> markers);

/// The names that a function may have: the short one first, then ever longer ones.
QStringList namesFor(Symbol symbol);

} // namespace tl::code
