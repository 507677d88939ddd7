#pragma once

#include "core/run/journal.h"
#include "core/run/runner.h"

namespace tl {

/// A warm process that runs trials. It reads one request a line from its standard input, and reports to a Journal:
/// an event "done" when it is ready, and for each request the tests' events and another "done".
/// A request is {"file": PATH, "text": BASE64, "tests": [NAME, …], "timeLimit": SECONDS}, with the TrialRequest's
/// values.
class TrialServer {
public:
    explicit TrialServer(ChildProcess process);

    /// Starts the process if it is not running. If it dies, or its tests go well past their limit, it is ended, and
    /// the test that was running fails. Throws suiteError() if it never gets ready.
    TrialResult run(const TrialRequest& trial, const Progress& progress);

private:
    /// Returns how the tests were cut short, if they were.
    std::optional<ChildExit> waitUntilDone(TrialResult& result, double timeLimitSeconds, const Progress& progress);

    ChildProcess m_process;
    std::optional<Journal> m_journal;
    std::optional<Child> m_child;
};

} // namespace tl
