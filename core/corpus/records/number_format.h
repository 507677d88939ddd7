#pragma once

#include <QString>

namespace tl {

/// The code of one of the formats that a workbook need not define; empty for General.
QString builtInNumberFormat(int id);

/// A number as a sheet shows it under a format code such as 0.0% or yyyy-mm-dd. Where the sheet would follow the
/// reader's country, a date is written as 2026-03-15. Dates count days from 1900, or from 1904 if the workbook says so.
QString shownNumber(double value, const QString& format, bool countsFrom1904);

} // namespace tl
