#pragma once

#include "core/assisting/assistant.h"
#include "core/debugging/runs.h"
#include "core/localize/reports/report.h"

#include <map>

namespace tl {

/// Something to point out in a line of a file.
struct Finding {
    /// It counts from 0.
    int line = 0;
    /// "suspicious-line", "weak-test", "unchecked-code" or "undefined-step". It is never translated.
    QString kind;
    QString message;
    /// Otherwise it is only for information.
    bool isWarning = false;
};

/// What a run says of one file.
struct FileFindings {
    /// The text that the findings' lines refer to.
    QStringList lines;
    std::vector<Finding> findings;

    /// The findings, moved to where their lines are now. One whose line has been edited or removed is left out.
    std::vector<Finding> placedIn(const QStringList& current) const;
};

/// By absolute path.
using RunFindings = std::map<QString, FileFindings>;

/// The analysis of a run, with its causes and the grounds of its verdicts.
FaultReport reportOfRun(const Assistant& assistant, OpenRun opened, const Progress& progress);
/// One analysis for each cause, or else that of the whole run. There is none if no test fails.
std::vector<LocalizationPtr> causesOf(const FaultReport& report);

/// The suspects, the weak tests and the unchecked code of the project's latest run.
RunFindings findingsOfLatestRun(const Assistant& assistant, const Progress& progress);

/// The Gherkin steps that have no definition.
std::vector<Finding> findingsOfText(const Assistant& assistant, const EditedFile& file);

} // namespace tl
