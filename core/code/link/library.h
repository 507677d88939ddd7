#pragma once

#include "core/code/link/history.h"

#include <map>

namespace tl::code {

/// The functions on offer, each with a name that no other has: those that steps use, and the public functions around
/// them. `steps` holds the steps of each of the program's files.
std::map<Symbol, QString> nameLibrary(const Program& program, const std::vector<std::vector<TracedStep>>& steps);

/// A class is described by its own documentation and its constructor's parameters.
Function describeFunction(Symbol symbol, const QString& name, Resolver& resolver);

QString languageName(Language language);

} // namespace tl::code
