#pragma once

#include "core/coverage/run.h"

#include <QHash>

namespace tl {

/// A folder's tests, and how to run them.
struct Suite {
    /// Absolute, with no link in it.
    QString folder;
    /// RunnerKind::name.
    QString runner;
    /// The team's own test command, or else the usual one. The runner adds what it needs for recording.
    QStringList command;
    /// The processes that may run tests at a time.
    int jobs = 1;
    /// A folder of ours that outlasts the run, for builds and working copies.
    QString cache = {};
};

struct LineCount {
    int number = 0;
    /// 1 where the tool does not count.
    std::uint32_t count = 1;
};

/// By file. A path is relative to the suite's folder, or absolute: in that folder or in a working copy of it.
using LinesByFile = QHash<QString, std::vector<LineCount>>;

/// How one test went.
struct RecordedTest {
    /// As the framework's users write it. It is unique in the suite, and the same in every run.
    QString name;
    Outcome outcome = Outcome::Unknown;
    /// The message, then the stack trace.
    QString failure = {};
    double seconds = 0;
    bool timedOut = false;
    /// Where the test is defined, if that is known.
    QString file = {};
    int line = 0;
    /// What it ran, with its own set-up, less what ran to load the code.
    LinesByFile lines = {};
};

} // namespace tl
