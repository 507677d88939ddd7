#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/coverage/results.h"

namespace tl {

/// How to run each test alone. In every word of the two commands, {test} becomes the test's name and {dir} an empty
/// folder of its own, where coverage and results of any format are then looked for. No shell reads the words.
struct RecordOptions {
    QStringList tests;
    /// The program and its arguments. The test passes if it ends with status 0, unless results in {dir} say otherwise.
    QStringList command;
    /// The folder that gets coverage.info and results.xml.
    QString output;
    /// Runs after each test, to turn a tool's raw counters into a report.
    QStringList collect = {};
    /// The gcov program. If named, the counters are kept apart from the build's, and read with it.
    QString gcov = {};
    /// For each command. A test that passes it is ended, with all that it started, and counts as an error.
    int timeLimitSeconds = 60;
    /// Tests at a time.
    int jobs = 1;
};

struct RecordedSuite {
    QString coveragePath;
    QString resultsPath;
    /// In the order of the list.
    std::vector<TestResult> results = {};
    Warnings warnings = {};
};

/// One name a line, or what GoogleTest's --gtest_list_tests prints. Each name is returned once.
QStringList readTestList(const QString& path, const QString& encoding = {});

/// Throws Error if a command cannot start or no test leaves coverage. The two files are then as they were.
RecordedSuite recordSuite(const RecordOptions& options, const Progress& progress = {});

} // namespace tl
