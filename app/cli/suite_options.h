#pragma once

#include "command.h"

#include "core/debugging/diagnosing.h"
#include "core/debugging/experiments.h"
#include "core/debugging/runs.h"

/// What the commands that run a folder's tests share.
namespace tl::cli {

struct SuiteArguments {
    QString folder;
    QStringList command;
    QString runner;
    /// 0 is one a core.
    int jobs = 0;
    int budgetSeconds = 0;
    SuiteOptions options;
};

/// Declares their options, and parses the command line.
SuiteArguments parseSuiteArguments(Arguments& arguments);

/// Says on standard error what will run.
Suite chooseSuite(const SuiteArguments& given, const Progress& progress);

/// Runs the suite and, with --project, stores the run there.
OpenRun recordAndStore(const Suite& suite, const SuiteArguments& given, const Arguments& arguments,
                       const Progress& progress);

/// With --project, stores the trials with the run.
void storeTrials(const Arguments& arguments, qint64 run, const Trials& trials);

} // namespace tl::cli
