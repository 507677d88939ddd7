#pragma once

#include "core/coverage/recording.h"
#include "core/run/recorder.h"

#include <QLockFile>

namespace tl {

struct SuiteOptions {
    /// The tests to run; none means all.
    QStringList only = {};
    /// See TestSelection.
    double timeLimitSeconds = 0;
    /// Whether the command runs only a part of the suite. What is kept of the whole suite's runs is then left alone.
    bool isNarrowed = false;
};

struct SuiteCounts {
    int passed = 0;
    int failed = 0;
    int skipped = 0;
};

/// Calls come from any thread, one at a time.
struct SuiteWatcher {
    OutputListener printed = [](const QByteArray&) {};
    std::function<void(const SuiteCounts&)> counted = [](const SuiteCounts&) {};
};

/// Runs a suite with coverage, and then its failing tests again: one that then passes is flaky.
/// If it is cancelled after a test has ended, it returns what it has, and the next run of all tests goes on from there.
/// Throws Error if the suite cannot be run or no test ran.
Recording runSuite(const Suite& suite, const SuiteOptions& options, const SuiteWatcher& watcher,
                   const Progress& progress);

/// Gives the tests a fixed order, which those that ran side by side did not end in.
void sortTestsByPlace(Run& run);

/// Keeps other runs of the suite out of its cache. Throws Error if one is under way.
std::unique_ptr<QLockFile> lockSuite(const Suite& suite);

} // namespace tl
