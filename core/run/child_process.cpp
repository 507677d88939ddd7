#include "core/run/child_process.h"

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QScopeGuard>

namespace tl {

ChildExit runChild(const ChildProcess& child, const std::function<void()>& whileWaiting)
{
    constexpr int pollMilliseconds = 20;
    constexpr qsizetype keptBytes = 64 * 1024;

    QProcess process;
    process.setProcessEnvironment(child.environment);
    process.setStandardInputFile(QProcess::nullDevice());
    if (child.outputFile.isEmpty()) {
        process.setProcessChannelMode(QProcess::MergedChannels);
    } else {
        process.setStandardOutputFile(child.outputFile);
        process.setReadChannel(QProcess::StandardError);
    }
    os::useOwnProcessGroup(process);
    process.start(child.words.first(), child.words.mid(1));
    if (!process.waitForStarted())
        throw Error(Tr::tr("The program cannot be started: %1").arg(process.errorString()), child.words.first());
    const auto endGroup = qScopeGuard([&process, group = process.processId()] {
        os::killProcessGroup(group);
        if (process.state() != QProcess::NotRunning)
            process.waitForFinished();
    });

    const QDeadlineTimer deadline(std::chrono::seconds(child.timeLimitSeconds));
    QByteArray output;
    do {
        whileWaiting();
        process.waitForFinished(pollMilliseconds);
        output = (output + process.readAll()).right(keptBytes);
    } while (process.state() != QProcess::NotRunning && !deadline.hasExpired());

    const QString text = QString::fromUtf8(output).trimmed();
    if (process.state() != QProcess::NotRunning)
        return {ChildExit::Kind::TimedOut, 0, text};
    const bool crashed = process.exitStatus() == QProcess::CrashExit;
    return {crashed ? ChildExit::Kind::Crashed : ChildExit::Kind::Exited, process.exitCode(), text};
}

} // namespace tl
