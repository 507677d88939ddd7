#pragma once

#include "core/run/journal.h"
#include "core/run/recorder.h"

namespace tl {

/// A test command in which a plugin of ours reports to a Journal. The plugin finds two variables:
/// TESTLOOM_JOURNAL is the journal's folder, and TESTLOOM_SELECTION a JSON file with {"only": [NAME, …],
/// "done": [NAME, …], "timeLimit": SECONDS}. It runs no test that is done and, unless "only" is empty, none outside it.
struct PluginCommand {
    ChildProcess process;
    /// What to do if no test runs.
    QString advice;
    /// Adds what the plugin could not report of a test whose process died.
    std::function<void(RecordedTest& test, const QString& journalFile)> salvage = {};
    /// Whether it succeeds although tests fail. If it then fails after some tests, a later part could not be built.
    bool ignoresFailures = false;
};

/// Runs the command, and passes the journal on to the recorder. A test that is past the time limit gets SIGTERM.
/// After a test that hangs or takes its process down, the command starts again for the tests that are left.
/// Throws suiteError() if the command fails and reports no test.
void recordThroughPlugin(const PluginCommand& command, Recorder& recorder);

/// The environment with the two variables, for a plugin that reports to `journal`.
QProcessEnvironment pluginEnvironment(QProcessEnvironment environment, const Journal& journal,
                                      const TestSelection& selection);

} // namespace tl
