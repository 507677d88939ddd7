#pragma once

#include "command.h"

#include "core/localize/reports/report.h"

/// The options that `localize` and `diagnose` share. Whatever does not fit throws UsageError.
namespace tl::cli {

void declareLocalizeOptions(Arguments& arguments);
/// Only --format and --output.
void declareReportOptions(Arguments& arguments);

/// Less the pattern for test code and the group, which depend on the run.
LocalizeOptions localizeOptionsOf(const Arguments& arguments);

/// Null for the readable table.
const ReportFormat* reportFormatOf(const Arguments& arguments);

/// The values of an option that takes FILE:LINE, as typed.
std::vector<LinePlace> placesOf(const Arguments& arguments, const QString& option);

} // namespace tl::cli
