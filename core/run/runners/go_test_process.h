#pragma once

#include "core/run/runners/go_events.h"

namespace tl::go {

/// One start of a package's test binary. The names are without the package's prefix.
struct TestProcess {
    ChildProcess process;
    /// These run, with the tests above and below them. None means all.
    QStringList only = {};
    QSet<QString> skip = {};
    double timeLimitSeconds = 0;
    /// Whether the limit is for all the tests together.
    bool isLimitShared = false;
    OutputListener printed = [](const QByteArray&) {};
};

struct TestProcessEnd {
    ChildExit exit;
    bool hasStartedTests = false;
    /// The test that was running, if it ended the process or was ended.
    std::optional<RecordedTest> aborted = {};
};

/// Throws Cancelled, or Error if the binary cannot start.
TestProcessEnd runTestProcess(const TestProcess& tests, const Probes& probes, const TestEvents::Listener& listener,
                              const Progress& progress);

} // namespace tl::go
