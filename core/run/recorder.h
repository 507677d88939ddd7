#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/run/child_process.h"
#include "core/run/suite.h"

#include <QSet>

#include <mutex>

namespace tl {

/// Who hears of a suite while it runs. Calls come from any thread, one at a time.
struct SuiteListener {
    OutputListener printed = [](const QByteArray&) {};
    /// Its paths are relative to the suite's folder.
    std::function<void(const RecordedTest& test)> tested = [](const RecordedTest&) {};
    std::function<void(const QString& file, const std::vector<int>& lines)> foundCode = [](auto&&...) {};
    std::function<void(const QString& message)> warned = [](const QString&) {};
};

struct TestSelection {
    /// None means all.
    QStringList only = {};
    /// These have a result already.
    QSet<QString> done = {};
    /// For each test. With 0 it is 30 s, or ten times the time of the slowest passing test so far if that is more.
    double timeLimitSeconds = 0;
    /// Whether the command itself leaves tests out.
    bool isNarrowed = false;

    bool isWholeSuite() const { return only.isEmpty() && done.isEmpty() && !isNarrowed; }
};

/// Tells a runner which tests to run, and takes what it finds. Threads may share it.
class Recorder {
public:
    Recorder(const Suite& suite, TestSelection selection, SuiteListener listener, Progress progress);

    /// As it is now: each test that is added counts as done.
    TestSelection selection() const;
    bool wants(const QString& test) const;
    double timeLimitSeconds() const;
    const Progress& progress() const { return m_progress; }

    /// Says how many tests there are in all, those that are done included.
    void expect(qint64 count);
    /// A test that is not wanted is ignored, and so are the lines of files outside the suite's folder.
    void add(RecordedTest test);
    /// All the lines of a file that can run, whether or not a test runs them.
    void addCodeLines(const QString& file, const std::vector<int>& lines);
    void warn(const QString& message);
    void print(const QByteArray& output);

    /// Runs a program, and shows its output. Throws Cancelled.
    ChildExit run(const ChildProcess& child);
    /// As run(), but if the program fails it throws suiteError() with `advice`.
    void build(const ChildProcess& child, const QString& advice);

private:
    QString relativePath(const QString& path);

    QString m_folder;
    QString m_copy;
    TestSelection m_selection;
    QSet<QString> m_only;
    SuiteListener m_listener;
    Progress m_progress;
    qint64 m_expected = 0;
    double m_slowest = 0;
    QHash<QString, QString> m_relativePaths;
    mutable std::recursive_mutex m_mutex;
};

/// Says that the tests could not be run, with the end of the tool's own `output`, and then what to do.
Error suiteError(const QString& output, const QString& advice);

/// The path of a program: `name` itself if it has a slash, relative to `folder`, or else the one on the PATH.
/// If there is none, it throws an Error that names `installCommand`.
QString requireProgram(const QString& name, const QString& folder, const QString& installCommand);

/// A test whose process crashed, hung or exited before it could report. The failure has the end of the output.
RecordedTest abortedTest(const QString& name, const ChildExit& exit, double timeLimitSeconds);

} // namespace tl
