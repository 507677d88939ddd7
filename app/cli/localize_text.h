#pragma once

#include "core/localize/reports/report.h"

namespace tl::cli {

/// Prints a report for reading in a terminal. With `asked` tests, those are explained instead of the likeliest CC ones.
void printLocalization(const FaultReport& report, const std::vector<int>& asked);

/// Writes the best lines to standard error, for the user to read while experiments run.
void printFirstSuspects(const Localization& localization);

} // namespace tl::cli
