#pragma once

#include "command.h"

#include "core/debugging/runs.h"
#include "core/localize/reports/report.h"

namespace tl::cli {

/// What `localize` and `diagnose` say of a run, as their options ask.
class RunReport {
public:
    /// Checks the options, so that a mistake in them is known before any long work.
    explicit RunReport(const Arguments& arguments);

    /// `project` is the one that holds the run, if any.
    void analyse(OpenRun opened, const QString& project, const Progress& progress);
    const LocalizationPtr& localization() const { return m_report.localization; }
    void setTrials(Trials trials);
    void print(const Progress& progress);

private:
    const Arguments& m_arguments;
    LocalizeOptions m_options;
    const ReportFormat* m_format;
    qint64 m_group;
    FaultReport m_report;
    RunOrigin m_origin;
    QString m_project;
};

/// Saves a report where --output says, or else prints it.
void deliver(const QByteArray& report, const Arguments& arguments);

} // namespace tl::cli
