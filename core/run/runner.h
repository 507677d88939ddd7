#pragma once

#include "core/run/recorder.h"

#include <memory>
#include <span>

namespace tl {

/// Chosen tests, run against one changed file.
struct TrialRequest {
    /// Relative to the suite's folder.
    QString file;
    /// The whole of the changed file, with the same number of lines.
    QByteArray text;
    QStringList tests;
    /// For all the tests together. Building and starting the tools do not count.
    double timeLimitSeconds = 0;
};

struct TrialResult {
    /// False if the changed file does not compile or load. No test has run then.
    bool isBuilt = true;
    /// With names, outcomes and failures. After a test that crashes or hangs, the others may be missing.
    std::vector<RecordedTest> tests = {};
};

/// What each process may allocate in a trial.
constexpr qint64 trialMemoryLimit = qint64(3) << 30;

/// Runs trials one after another, and keeps warm what they share. It never writes to the suite's folder.
/// One thread makes, uses and destroys it.
class TrialBench {
public:
    TrialBench() = default;
    Q_DISABLE_COPY_MOVE(TrialBench)
    virtual ~TrialBench() = default;

    /// Each trial starts from the unchanged source. Throws Error if the bench itself is broken.
    virtual TrialResult run(const TrialRequest& trial, const Progress& progress) = 0;
};

/// All that is particular to one test framework.
struct RunnerKind {
    /// As --runner takes it.
    const char* name;
    /// A regular expression for the paths of its test files. Of the runners that fit a folder, the one with most wins.
    QStringView testFiles;
    /// The command that a user would type in the folder; empty if the folder is not this runner's.
    QStringList (*usualCommand)(const QString& folder);
    /// Whether the team's own command starts this framework.
    bool (*isStartedBy)(const QStringList& command, const QString& folder);
    /// Builds what is needed, and runs the tests that the recorder wants. Throws Error if the suite cannot be run.
    /// It is called again for the failing tests, so a second call should build nothing anew.
    void (*record)(const Suite& suite, Recorder& recorder);
    /// For a suite that has been recorded. Benches with different numbers, from 0, work side by side.
    std::unique_ptr<TrialBench> (*openBench)(const Suite& suite, int number, const Progress& progress);
    /// The suite's command, narrowed to the tests of a file that is given relative to its folder. It is null where a
    /// new file does not run until the user adds it to the build.
    QStringList (*commandForFile)(const Suite& suite, const QString& file) = nullptr;
};

std::span<const RunnerKind* const> runners();
/// Throws Error if there is none of that name.
const RunnerKind& runnerNamed(const QString& name);

} // namespace tl
