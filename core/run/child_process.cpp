#include "core/run/child_process.h"

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/base/tr.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

namespace tl {

Child::Child(const ChildProcess& child, OutputListener listener, Input input) : m_listener(std::move(listener))
{
    m_process.setProcessEnvironment(child.environment);
    m_process.setWorkingDirectory(child.folder);
    if (input == Input::None)
        m_process.setStandardInputFile(QProcess::nullDevice());
    if (child.outputFile.isEmpty()) {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
    } else {
        m_process.setStandardOutputFile(child.outputFile);
        m_process.setReadChannel(QProcess::StandardError);
    }
    const QString& name = child.words.first();
    const QString program =
        QStandardPaths::findExecutable(name.contains(u'/') ? QDir(child.folder).absoluteFilePath(name) : name);
    if (program.isEmpty())
        throw Error(Tr::tr("The program cannot be started: %1").arg(Tr::tr("it was not found, or is not executable.")),
                    name);
    const QStringList words = os::underKeeper(QStringList{program} + child.words.mid(1), child.memoryLimit);
    m_process.start(words.first(), words.mid(1));

    if (!m_process.waitForStarted())
        throw Error(Tr::tr("The program cannot be started: %1").arg(m_process.errorString()), words.first());
}

Child::~Child()
{
    kill();
}

void Child::kill()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    os::killKeptProcesses(m_process.processId());
    m_process.waitForFinished();
}

bool Child::wait(int milliseconds)
{
    constexpr qsizetype keptBytes = 64 * 1024;
    m_process.waitForFinished(milliseconds);
    if (const QByteArray bytes = m_process.readAll(); !bytes.isEmpty()) {
        m_output = (m_output + bytes).right(keptBytes);
        if (m_listener)
            m_listener(bytes);
    }
    return m_process.state() != QProcess::NotRunning;
}

void Child::write(const QByteArray& bytes)
{
    m_process.write(bytes);
    m_process.waitForBytesWritten(0);
}

ChildExit Child::endAsTimedOut()
{
    constexpr int graceMilliseconds = 2000;
    m_process.terminate();
    wait(graceMilliseconds);
    kill();
    return {ChildExit::Kind::TimedOut, 0, exit().output};
}

ChildExit Child::exit() const
{
    const bool crashed = m_process.exitStatus() == QProcess::CrashExit;
    return {crashed ? ChildExit::Kind::Crashed : ChildExit::Kind::Exited, m_process.exitCode(),
            QString::fromUtf8(m_output).trimmed()};
}

ChildExit runChild(const ChildProcess& child, const std::function<void()>& whileWaiting, const OutputListener& listener)
{
    constexpr int pollMilliseconds = 20;
    whileWaiting();
    Child running(child, listener);
    QElapsedTimer timer;
    timer.start();
    while (running.wait(pollMilliseconds)) {
        whileWaiting();
        if (child.timeLimitSeconds > 0 && double(timer.elapsed()) > 1000 * child.timeLimitSeconds)
            return running.endAsTimedOut();
    }
    return running.exit();
}

} // namespace tl
