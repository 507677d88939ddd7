#include "core/run/runners/ctest_round.h"

#include "core/base/tr.h"
#include "core/run/recorder.h"
#include "core/run/runners/ctest_results.h"

#include <QDir>
#include <QElapsedTimer>

namespace tl::ctest {
namespace {

/// For a program that has exited. `own` is what its framework or its status says.
RecordedTest judged(const Test& test, const ChildExit& exit, Outcome own)
{
    const QVariant skipStatus = test.properties.value(u"SKIP_RETURN_CODE"_s);
    if (own == Outcome::Skipped || (skipStatus.isValid() && skipStatus.toInt() == exit.status) ||
        test.matches(u"SKIP_REGULAR_EXPRESSION", exit.output))
        return {{}, Outcome::Skipped};
    QString reason;
    bool passes = own == Outcome::Passed;
    if (const QStringList expected = test.list(u"PASS_REGULAR_EXPRESSION"); !expected.isEmpty()) {
        passes = test.matches(u"PASS_REGULAR_EXPRESSION", exit.output);
        reason = Tr::tr("Its output does not match: %1").arg(expected.join(u';'));
    }
    if (passes && test.matches(u"FAIL_REGULAR_EXPRESSION", exit.output)) {
        passes = false;
        reason = Tr::tr("Its output matches: %1").arg(test.list(u"FAIL_REGULAR_EXPRESSION").join(u';'));
    }
    if (test.isSet(u"WILL_FAIL")) {
        passes = !passes;
        reason = Tr::tr("It should have failed.");
    }
    return passes ? RecordedTest{{}, Outcome::Passed} : RecordedTest{{}, Outcome::Failed, reason};
}

} // namespace

Round::Round(const QString& sources, Launcher& launcher, qint64 memoryLimit, const Progress& progress)
    : m_sources(QDir(sources).canonicalPath() + u'/'), m_launcher(launcher), m_memoryLimit(memoryLimit),
      m_progress(progress)
{
}

RecordedTest Round::run(const Unit& unit, double timeLimitSeconds)
{
    const Test& test = *unit.test;
    const bool lacksFixture =
        std::ranges::any_of(m_failedFixtures, [&](const Test* fixture) { return setsUp(*fixture, test); });
    RecordedTest result;
    if (test.isSet(u"DISABLED") || lacksFixture)
        result.outcome = Outcome::Skipped;
    else if (test.process.words.isEmpty())
        result = {{}, Outcome::Error, Tr::tr("Its program was not found.")};
    else
        result = launch(unit, timeLimitSeconds);
    if (test.servesFixture() && (lacksFixture || isFailing(result.outcome)))
        m_failedFixtures.push_back(&test);
    result.name = unit.name;
    result.file = unit.place.file;
    result.line = unit.place.line;
    return result;
}

RecordedTest Round::launch(const Unit& unit, double timeLimitSeconds)
{
    const Framework* framework = unit.framework;
    ChildProcess process = unit.test->process;
    const double ownLimit = unit.test->properties.value(u"TIMEOUT"_s).toDouble();
    process.timeLimitSeconds = ownLimit > 0 ? std::min(ownLimit, timeLimitSeconds) : timeLimitSeconds;
    process.memoryLimit = m_memoryLimit;
    if (framework)
        process.words = framework->caseWords(process.words, unit.place.name, m_launcher.report());
    QElapsedTimer timer;
    timer.start();
    const ChildExit exit = framework ? m_launcher.fork(process, m_progress) : m_launcher.run(process, m_progress);
    const double seconds = double(timer.nsecsElapsed()) / 1e9;

    RecordedTest result;
    bool isFinishedCase = false;
    if (exit.kind == ChildExit::Kind::Exited) {
        const Outcome byStatus = exit.status == 0 ? Outcome::Passed : Outcome::Failed;
        const Outcome own = framework ? framework->outcomeOf(exit, m_launcher.report()) : byStatus;
        isFinishedCase = framework && own != Outcome::Unknown;
        result = judged(*unit.test, exit, own);
    }
    if (result.outcome == Outcome::Unknown || isFailing(result.outcome)) {
        const QString message = (framework ? framework->messageOf(exit.output) : exit.output).trimmed();
        // A case that finished has no stack but that of a death test. Frames count in their order, and the stack is
        // nearer to a crash than the places that the output names.
        const QString stack = isFinishedCase ? QString() : readStack(m_launcher.results(), m_sources, m_progress);
        if (exit.kind != ChildExit::Kind::Exited || (framework && !isFinishedCase))
            result = abortedTest({}, {exit.kind, exit.status}, process.timeLimitSeconds);
        else if (message.isEmpty() && result.failure.isEmpty())
            result.failure = Tr::tr("It ended its process, with status %1.").arg(exit.status);
        QStringList parts{result.failure.trimmed(), stack, message};
        parts.removeAll(QString());
        result.failure = parts.join(u'\n');
    }
    Marks marks = readMarks(m_launcher.results());
    m_modules += marks.modules;
    result.lines = std::move(marks.lines);
    result.seconds = seconds;
    return result;
}

} // namespace tl::ctest
