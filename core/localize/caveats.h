#pragma once

#include "core/localize/localization.h"

namespace tl {

/// Where the evidence of a finished analysis is thin or missing, in whole sentences; the weightiest first.
QStringList caveatsOf(const Localization& localization);

/// One line of counts: failing, passing and CC tests, and executed lines, with a percentage only where it is known.
QString summaryOf(const Localization& localization);

/// The executed share of a file's lines; none where the run does not list the lines that no test ran.
std::optional<double> coverageShare(const Run& run, const FileCoverage& coverage);

/// "12.5%".
QString percentText(double share, int decimals = 1);

} // namespace tl
