#include "core/run/record.h"

#include "core/base/input.h"
#include "core/base/output.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/coverage/isolated.h"
#include "core/coverage/trace.h"
#include "core/coverage/writers.h"
#include "core/run/child_process.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>

namespace tl {
namespace {

/// Many runners end with status 0 when their filter matches no test, and only say so in their output.
bool saysThatNoTestRan(const QString& output)
{
    static const QRegularExpression none(
        uR"((?m)^(?:testing: warning: no tests to run|ok\s.*\[no tests to run\])"           // Go
        uR"(|running 0 tests|Ran 0 tests|0 examples, 0 failures|0 runs, 0 assertions)"      // Rust, unittest, RSpec,
                                                                                            // Minitest
        uR"(| *+0 passing|No tests (?:were found|executed|ran|found)|No test matches))"_s); // Mocha, CTest and others
    // Go and Cargo report on each package, and the test is in only one of them.
    static const QRegularExpression some(
        uR"((?m)^(?:--- PASS|ok\s(?!.*\[no tests to run\])|test result: ok\. [1-9]))"_s);
    return output.contains(none) && !output.contains(some);
}

/// One test, run in a folder that lasts as long as this object.
class Attempt {
public:
    Attempt(const QString& test, const RecordOptions& options, std::function<void()> whileWaiting)
        : m_test(test), m_options(options), m_whileWaiting(std::move(whileWaiting))
    {
        if (!m_scratch.isValid() || !QDir().mkpath(reports()))
            throw Error(Tr::tr("No temporary folder can be made: %1").arg(m_scratch.errorString()));
    }

    IsolatedTest run(const Progress& progress)
    {
        const ChildExit exit = runChild({filled(m_options.command), timeLimit(), environment()}, m_whileWaiting);
        if (!m_options.gcov.isEmpty())
            readCounters();
        if (!m_options.collect.isEmpty())
            runTool({filled(m_options.collect), timeLimit()});
        IsolatedTest test = readReports(progress);
        if (!test.result && exit.succeeded() && saysThatNoTestRan(exit.output))
            test.result = TestResult{{}, m_test, Outcome::Unknown};
        const bool isReported = test.result.has_value();
        test.result = resultOf(exit, test.result);

        TestRecord& record = test.run.tests.front();
        if (!isReported && exit.succeeded() && record.hits.empty()) {
            m_warnings.emplace_back(
                Tr::tr("The test %1 passed, but ran no measured line. Check that the command finds it.").arg(m_test));
        }
        record.outcome = test.result->outcome;
        record.failure = test.result->failure;
        if (test.dropsThrowingLines) {
            resolveTraces(test.run);
            addThrowingLines(test.run);
        }
        test.warnings.insert(test.warnings.end(), m_warnings.begin(), m_warnings.end());
        return test;
    }

private:
    double timeLimit() const { return m_options.timeLimitSeconds; }
    QString reports() const { return m_scratch.filePath(u"reports"_s); }
    QString counters() const { return m_scratch.filePath(u"counters"_s); }

    /// The name goes in last, so that braces in it stay as they are.
    QStringList filled(QStringList words) const
    {
        return words.replaceInStrings(u"{dir}"_s, reports()).replaceInStrings(u"{test}"_s, m_test);
    }

    QProcessEnvironment environment() const
    {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        // GoogleTest ends with status 0 for a test that it skipped or never found. Only its report tells.
        variables.insert(u"GTEST_OUTPUT"_s, u"xml:%1/gtest/"_s.arg(reports()));
        if (!m_options.gcov.isEmpty()) {
            variables.insert(u"GCOV_PREFIX"_s, counters());
            variables.insert(u"GCOV_PREFIX_STRIP"_s, u"0"_s);
        }
        return variables;
    }

    void runTool(const ChildProcess& tool)
    {
        if (const ChildExit exit = runChild(tool, m_whileWaiting); !exit.succeeded()) {
            m_warnings.emplace_back(Tr::tr("%1 failed after the test %2: %3")
                                        .arg(tool.words.first(), m_test, exit.output.section(u'\n', 0, 2)));
        }
    }

    /// gcov wants the compiler's notes beside each file of counters.
    void readCounters()
    {
        QStringList files;
        for (QDirIterator walk(counters(), {u"*.gcda"_s}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             walk.hasNext();) {
            files.append(walk.next());
            const QString notes = files.last().chopped(2) + u"no"_s;
            QFile::link(notes.mid(counters().size()), notes);
        }
        if (!files.isEmpty()) {
            runTool({.words = QProcess::splitCommand(m_options.gcov) + QStringList{u"--json-format"_s, u"--stdout"_s} +
                              files,
                     .timeLimitSeconds = timeLimit(),
                     .outputFile = reports() + u"/gcov.json"_s});
        }
    }

    /// A test that crashed may leave half a report, which must not cost the other tests' work.
    IsolatedTest readReports(const Progress& progress)
    {
        try {
            return readIsolatedTest(reports(), m_test, progress);
        } catch (const Error& error) {
            m_warnings.emplace_back(Tr::tr("The test %1 left a broken %2: %3")
                                        .arg(m_test, QFileInfo(error.file()).fileName(), error.message()));
            IsolatedTest nothing;
            nothing.run.tests.push_back({m_test});
            return nothing;
        }
    }

    TestResult resultOf(const ChildExit& exit, const std::optional<TestResult>& reported)
    {
        const auto ended = [&](const QString& how) {
            return TestResult{{}, m_test, Outcome::Error, (how + u'\n' + exit.output).trimmed()};
        };
        if (exit.kind == ChildExit::Kind::TimedOut)
            return ended(Tr::tr("It was ended at the time limit of %1 s.").arg(m_options.timeLimitSeconds));
        if (exit.kind == ChildExit::Kind::Crashed)
            return ended(Tr::tr("It crashed."));
        if (reported && reported->outcome == Outcome::Unknown)
            m_warnings.emplace_back(Tr::tr("The command found no test called %1.").arg(m_test));
        const bool reportsSuccess =
            reported && (reported->outcome == Outcome::Passed || reported->outcome == Outcome::Flaky);
        if (reported && (exit.succeeded() || !reportsSuccess))
            return *reported;
        return exit.succeeded() ? TestResult{{}, m_test, Outcome::Passed}
                                : TestResult{{}, m_test, Outcome::Failed, exit.output};
    }

    QString m_test;
    const RecordOptions& m_options;
    std::function<void()> m_whileWaiting;
    QTemporaryDir m_scratch;
    Warnings m_warnings;
};

std::vector<IsolatedTest> runBatch(const RecordOptions& options, qsizetype start, qsizetype count,
                                   const Progress& progress)
{
    std::vector<IsolatedTest> batch(std::min(count, options.tests.size() - start));
    const auto runOne = [&](std::size_t offset) {
        const qsizetype index = start + static_cast<qsizetype>(offset);
        const auto report = [&] { progress.report(Tr::tr("Running the tests"), index, options.tests.size()); };
        batch[offset] = Attempt(options.tests[index], options, report).run(progress);
    };
    parallelFor(batch.size(), runOne, options.jobs);
    return batch;
}

Error noCoverageError(const RecordedSuite& suite)
{
    const QString clue = suite.warnings.empty() ? suite.results.front().failure : suite.warnings.front().message();
    return Error(
        (Tr::tr("No test left any coverage. Have the command write its report into {dir}, or give --gcov for a "
                "program that was built with --coverage.") +
         u' ' + clue.section(u'\n', 0, 4))
            .trimmed());
}

} // namespace

QStringList readTestList(const QString& path, const QString& encoding)
{
    // GoogleTest lists "Suite." and then its tests, indented. Either may have a comment on a parameter.
    constexpr auto anyScript = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression suiteLine(uR"(^([\w/]+\.)(  # .*)?$)"_s, anyScript);
    static const QRegularExpression caseLine(uR"(^  ([\w/]+)(  # .*)?$)"_s, anyScript);
    QStringList tests;
    QString suite;
    const QStringList lines = readText(path, encoding).split(u'\n', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        // With no test below it, a line that ends in a full stop is itself a test's name.
        if (const QRegularExpressionMatch match = suiteLine.match(line);
            match.hasMatch() && lines.value(index + 1).contains(caseLine))
            suite = match.captured(1);
        else if (const QRegularExpressionMatch test = caseLine.match(line); test.hasMatch() && !suite.isEmpty())
            tests.append(suite + test.captured(1));
        else if (!line.trimmed().isEmpty() && !line.startsWith(u"Running main() from "))
            tests.append(line.trimmed());
    }
    tests.removeDuplicates();
    if (tests.isEmpty())
        throw Error(Tr::tr("The list names no test."), path);
    return tests;
}

RecordedSuite recordSuite(const RecordOptions& options, const Progress& progress)
{
    const QDir output(options.output);
    RecordedSuite suite{output.filePath(u"coverage.info"_s), output.filePath(u"results.xml"_s)};
    QDir().mkpath(options.output);
    OutputFile coverage(suite.coveragePath);

    // Batches bound the memory, and keep the output in the list's order however many jobs run.
    const qsizetype batchSize = 8 * options.jobs;
    LcovWriter writer;
    bool hasCoverage = false;
    for (qsizetype start = 0; start < options.tests.size(); start += batchSize) {
        for (const IsolatedTest& test : runBatch(options, start, batchSize, progress)) {
            coverage.write(writer.sectionsOf(test.run, test.run.tests.front()));
            hasCoverage = hasCoverage || !test.run.tests.front().hits.empty();
            suite.results.push_back(*test.result);
            suite.warnings.insert(suite.warnings.end(), test.warnings.begin(), test.warnings.end());
        }
    }
    if (!hasCoverage)
        throw noCoverageError(suite);
    OutputFile results(suite.resultsPath);
    results.write(junitOf(suite.results));
    coverage.flush();
    results.commit();
    coverage.commit();
    return suite;
}

} // namespace tl
