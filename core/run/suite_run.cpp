#include "core/run/suite_run.h"

#include "core/base/tr.h"
#include "core/coverage/builder.h"
#include "core/coverage/trace.h"
#include "core/run/recording_log.h"
#include "core/run/runner.h"

#include <QDir>
#include <QElapsedTimer>

namespace tl {
namespace {

class SuiteRun {
public:
    SuiteRun(const Suite& suite, const SuiteOptions& options, const SuiteWatcher& watcher, const Progress& progress)
        : m_suite(suite), m_watcher(watcher), m_progress(progress),
          m_selection{options.only, {}, options.timeLimitSeconds, options.isNarrowed}
    {
        m_timer.start();
    }

    Recording run() &&
    {
        if (m_selection.isWholeSuite())
            resume();
        bool isComplete = true;
        try {
            record();
            findFlakyTests();
            if (m_log)
                m_log->remove();
        } catch (const Cancelled&) {
            if (m_builder.tests().empty())
                throw;
            isComplete = false;
            warn(Tr::tr("The run was stopped, so some tests may be missing. The next run goes on from here."));
        }
        Recording recording{finish(), {.request = {}, .sourceRoot = m_suite.folder, .warnings = m_warnings}};
        recording.origin.suite = {m_suite.runner, m_suite.command, double(m_timer.elapsed()) / 1000, isComplete};
        return recording;
    }

private:
    void resume()
    {
        m_log.emplace(m_suite, m_progress).replay([this](const RecordedTest& test) {
            m_selection.done.insert(test.name);
            add(test);
        });
        if (!m_selection.done.isEmpty()) {
            warn(counted(m_selection.done.size(), Tr::tr("%1 test was kept from the run that was stopped."),
                         Tr::tr("%1 tests were kept from the run that was stopped.")));
        }
    }

    void record()
    {
        SuiteListener listener;
        listener.printed = [this](const QByteArray& output) {
            constexpr qsizetype keptBytes = 16 * 1024;
            m_output = (m_output + output).right(keptBytes);
            m_watcher.printed(output);
        };
        listener.tested = [this](const RecordedTest& test) {
            if (m_log)
                m_log->append(test);
            add(test);
        };
        listener.foundCode = [this](const QString& file, const std::vector<int>& lines) {
            m_listsCode = true;
            for (const int index = m_builder.file(file); const int line : lines)
                m_builder.line(index, line);
        };
        listener.warned = [this](const QString& message) { warn(message); };
        Recorder recorder(m_suite, m_selection, listener, m_progress);
        runnerNamed(m_suite.runner).record(m_suite, recorder);
        m_selection.timeLimitSeconds = recorder.timeLimitSeconds();
        if (m_counts.passed + m_counts.failed == 0) {
            if (m_log)
                m_log->remove();
            throw suiteError(QString::fromUtf8(m_output),
                             Tr::tr("No test ran. Check the folder and the command's filters."));
        }
    }

    void add(const RecordedTest& test)
    {
        const int index = m_builder.test(test.name);
        m_builder.tests()[index].record = {.name = test.name,
                                           .outcome = test.outcome,
                                           .failure = test.failure,
                                           .file = test.file,
                                           .line = test.line,
                                           .seconds = test.seconds,
                                           .timedOut = test.timedOut};
        for (const auto& [path, lines] : test.lines.asKeyValueRange()) {
            for (const int file = m_builder.file(path); const LineCount& line : lines)
                m_builder.hit(index, m_builder.line(file, line.number), line.count);
        }
        ++(isFailing(test.outcome)            ? m_counts.failed
           : test.outcome == Outcome::Skipped ? m_counts.skipped
                                              : m_counts.passed);
        m_watcher.counted(m_counts);
    }

    /// A test that hung is not run again, since that would only double the wait.
    void findFlakyTests()
    {
        TestSelection failing{.timeLimitSeconds = m_selection.timeLimitSeconds};
        for (const DraftTest& test : m_builder.tests()) {
            if (isFailing(test.record.outcome) && !test.record.timedOut)
                failing.only << test.record.name;
        }
        if (failing.only.isEmpty())
            return;
        SuiteListener listener;
        listener.tested = [this](const RecordedTest& test) {
            if (test.outcome == Outcome::Passed)
                m_builder.tests()[m_builder.test(test.name)].record.outcome = Outcome::Flaky;
        };
        Recorder recorder(m_suite, failing, listener, m_progress.renamed(Tr::tr("Running the failing tests again")));
        try {
            runnerNamed(m_suite.runner).record(m_suite, recorder);
        } catch (const Error&) {
            warn(Tr::tr("The failing tests could not be run by themselves, so flaky ones were not looked for."));
        }
    }

    Run finish()
    {
        Run run = std::move(m_builder).finish();
        run.listsUnexecutedLines = m_listsCode;
        sortTestsByPlace(run);
        resolveTraces(run);
        addThrowingLines(run);
        for (const TestRecord& test : run.tests) {
            if (test.outcome == Outcome::Flaky)
                warn(Tr::tr("%1 is flaky: it failed, and then passed. It is left out.").arg(test.name));
        }
        if (std::ranges::all_of(run.tests, [](const TestRecord& test) { return test.hits.empty(); }))
            warn(Tr::tr("The tests ran no line of this folder. They may use an installed copy of the project."));
        return run;
    }

    void warn(const QString& message)
    {
        if (std::ranges::count(m_warnings, message, &Error::message) == 0)
            m_warnings.emplace_back(message);
    }

    const Suite& m_suite;
    const SuiteWatcher& m_watcher;
    const Progress& m_progress;
    TestSelection m_selection;
    std::optional<RecordingLog> m_log;
    RunBuilder m_builder;
    SuiteCounts m_counts;
    Warnings m_warnings;
    QByteArray m_output;
    bool m_listsCode = false;
    QElapsedTimer m_timer;
};

} // namespace

void sortTestsByPlace(Run& run)
{
    std::ranges::sort(run.tests, {}, [](const TestRecord& test) { return std::tie(test.file, test.line, test.name); });
}

std::unique_ptr<QLockFile> lockSuite(const Suite& suite)
{
    if (!QDir().mkpath(suite.cache))
        throw Error(Tr::tr("The cache folder cannot be made. Set XDG_CACHE_HOME to a folder that you can write to."),
                    suite.cache);
    auto lock = std::make_unique<QLockFile>(suite.cache + u"/lock"_s);
    lock->setStaleLockTime(0);
    if (!lock->tryLock())
        throw Error(Tr::tr("Testloom is already running the tests of this folder."), suite.folder);
    return lock;
}

Recording runSuite(const Suite& suite, const SuiteOptions& options, const SuiteWatcher& watcher,
                   const Progress& progress)
{
    const std::unique_ptr<QLockFile> lock = lockSuite(suite);
    return SuiteRun(suite, options, watcher, progress).run();
}

} // namespace tl
