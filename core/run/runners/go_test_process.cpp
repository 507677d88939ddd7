#include "core/run/runners/go_test_process.h"

#include "core/base/output.h"
#include "core/base/tr.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace tl::go {
namespace {

QByteArray selectionOf(const TestProcess& tests)
{
    QStringList lines{u"limit\t%1s"_s.arg(tests.timeLimitSeconds, 0, 'f')};
    for (const QString& name : tests.only)
        lines << u"only\t"_s + name;
    for (const QString& name : tests.skip)
        lines << u"skip\t"_s + name;
    return lines.join(u'\n').toUtf8();
}

/// Leaves out our own frames, the goroutines of the runtime, and tests that only wait for their turn.
QString tidyStacks(QString dump)
{
    static const QRegularExpression ours(uR"((?m)^.*\n\t.*/testloom_(probes|hooks)\.go:.*\n)"_s);
    static const QRegularExpression idle(
        uR"(\Aruntime stack:|\Agoroutine .*:\n(runtime\..*\n\t.*\n)*(testing\.(?!tRunner\.func\d+\.\d)|created by (runtime|time)\.))"_s);
    QStringList parts = dump.remove(ours).split(u"\n\n"_s);
    parts.removeIf([](const QString& part) { return part.contains(idle); });
    return parts.join(u"\n\n"_s);
}

/// The package testing names a file without its folder.
QString withFolders(const QString& output, const QString& folder)
{
    static const QRegularExpression place(uR"(^\s*([^\s/:]+\.go):\d+: )"_s);
    QStringList lines = output.split(u'\n');
    for (QString& line : lines) {
        const QRegularExpressionMatch match = place.match(line);
        if (match.hasMatch() && QFile::exists(folder + u'/' + match.captured(1)))
            line = folder + u'/' + line.mid(match.capturedStart(1));
    }
    return lines.join(u'\n');
}

/// The race detector prints its stacks itself. This removes the first report from `output`.
QString takeRaceReport(QByteArray& output)
{
    const qsizetype start = output.indexOf("WARNING: DATA RACE");
    const qsizetype end = output.indexOf("\n==================", start);
    if (start < 0 || end < 0)
        return {};
    QString report = QString::fromUtf8(output.sliced(start, end - start));
    output.remove(0, end);
    return report;
}

RecordedTest abortedBy(RecordedTest test, ChildExit exit, const std::optional<QString>& stacks, double timeLimitSeconds)
{
    static const QRegularExpression crash(uR"((?m)^(panic: |fatal error: |SIG[A-Z]+: ))"_s);
    test.timedOut = exit.kind == ChildExit::Kind::TimedOut;
    test.outcome = Outcome::Error;
    const qsizetype crashStart = exit.output.indexOf(crash);
    if (test.timedOut) {
        exit.output.clear();
        test.failure = abortedTest(test.name, exit, timeLimitSeconds).failure + tidyStacks(stacks.value_or(QString()));
    } else if (crashStart >= 0) {
        test.failure = tidyStacks(exit.output.mid(crashStart));
    } else {
        test.failure = abortedTest(test.name, exit, timeLimitSeconds).failure;
    }
    return test;
}

/// The hooks keep the limit of each test, since they can say where it hangs. The limits here are for what is left.
TestProcessEnd watch(const TestProcess& tests, const QString& folder, TestEvents& events, const OutputListener& printed,
                     const Progress& progress)
{
    const double slackSeconds = tests.isLimitShared ? 3 : 60;
    constexpr double dumpSeconds = 0.2;
    ChildProcess process = tests.process;
    process.environment.insert(u"TESTLOOM_GO"_s, folder);
    Child child(process, printed);
    QFile file(folder + u"/events"_s);
    QByteArray unread;
    QElapsedTimer silence;
    silence.start();
    QElapsedTimer testing;
    while (true) {
        progress.check();
        const bool isRunning = child.wait(10);
        if (file.isOpen() || file.open(QIODevice::ReadOnly))
            unread += file.readAll();
        // What a test printed has to be known when it ends.
        child.wait(0);
        QByteArrayList lines = unread.split('\n');
        unread = lines.takeLast();
        for (const QByteArray& line : std::as_const(lines))
            events.take(line);
        if (!lines.isEmpty()) {
            silence.start();
            if (!testing.isValid())
                testing.start();
        }
        if (!isRunning)
            return {child.exit(), testing.isValid()};
        const auto isPast = [&](const QElapsedTimer& timer, double extraSeconds) {
            return timer.isValid() && double(timer.elapsed()) > 1000 * (tests.timeLimitSeconds + extraSeconds);
        };
        if (isPast(silence, slackSeconds) || (tests.isLimitShared && isPast(testing, dumpSeconds)))
            return {{ChildExit::Kind::TimedOut, 0, child.exit().output}, testing.isValid()};
    }
}

} // namespace

TestProcessEnd runTestProcess(const TestProcess& tests, const Probes& probes, const TestEvents::Listener& listener,
                              const Progress& progress)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Tr::tr("No temporary folder can be made: %1").arg(folder.errorString()));
    saveFile(folder.filePath(u"selection"_s), selectionOf(tests));
    QByteArray output;
    const auto printed = [&](const QByteArray& bytes) {
        constexpr qsizetype keptBytes = 64 * 1024;
        output = (output + bytes).right(keptBytes);
        tests.printed(bytes);
    };
    TestEvents events(probes, [&](TestEvents::Ended ended) {
        if (ended.test.failure.contains(u"race detected during execution of test"))
            ended.test.failure += takeRaceReport(output);
        ended.test.failure = withFolders(ended.test.failure, tests.process.folder);
        listener(std::move(ended));
    });
    TestProcessEnd end = watch(tests, folder.path(), events, printed, progress);
    if (events.stacksAtTimeout())
        end.exit.kind = ChildExit::Kind::TimedOut;
    for (const QFileInfo& info : QDir(folder.path()).entryInfoList({u"*.marks"_s})) {
        if (QFile marks(info.filePath()); marks.open(QIODevice::ReadOnly))
            events.takeMarks(info.baseName(), marks.readAll());
    }
    if (const std::optional<RecordedTest> test = events.current())
        end.aborted = abortedBy(*test, end.exit, events.stacksAtTimeout(), tests.timeLimitSeconds);
    return end;
}

} // namespace tl::go
