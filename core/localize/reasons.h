#pragma once

#include "core/localize/localization.h"

namespace tl {

/// Why a line ranks where it does, in whole sentences; the weightiest first.
QStringList reasonsOf(const Localization& localization, const RankedLine& entry);

/// What a change did, as a sentence: "With `>=` for `>`, the failing test passes and no other fails."
QString trialText(const Localization& localization, const TriedChange& tried);

/// The changes that mend every failing test of a cause and break no test, one a line, in the order of the ranking.
/// They are clues to the fault, and need not be its fix.
std::vector<const TriedChange*> mendingChanges(const Localization& localization);
QString mendingChangeCaption();

/// What a CC test lacks and what to do about it, in whole sentences; none unless it has been tried.
/// `nearestFailing` is the failing test to learn from, or −1.
QStringList adviceOf(const Localization& localization, int test, int nearestFailing);

} // namespace tl
