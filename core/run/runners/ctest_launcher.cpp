#include "core/run/runners/ctest_launcher.h"

#include "core/base/tr.h"

#include <QDir>
#include <QElapsedTimer>

#include <sys/wait.h>

namespace tl::ctest {
namespace {

/// Takes the answer of fork_server.c off the output, once it is there.
std::optional<ChildExit> takeAnswer(QByteArray& output, qsizetype from)
{
    constexpr QByteArrayView marker = "testloom-status:";
    const qsizetype start = output.indexOf(marker, from);
    const qsizetype end = start < 0 ? -1 : output.indexOf('\n', start);
    if (end < 0)
        return {};
    const int status = output.first(end).sliced(start + marker.size()).toInt();
    output.truncate(start);
    return WIFSIGNALED(status) ? ChildExit{ChildExit::Kind::Crashed, WTERMSIG(status)}
                               : ChildExit{ChildExit::Kind::Exited, WEXITSTATUS(status)};
}

} // namespace

void Launcher::prepare(ChildProcess& process)
{
    QDir folder(results());
    for (const QString& name : folder.entryList(QDir::Files, QDir::Unsorted))
        folder.remove(name);
    m_output.clear();
    QDir().mkpath(process.folder);
    process.environment.insert(u"TESTLOOM_RESULTS"_s, results());
}

OutputListener Launcher::collector()
{
    return [this](const QByteArray& bytes) {
        constexpr qsizetype keptBytes = 16 << 20;
        if (m_output.size() > keptBytes)
            m_output.remove(keptBytes / 4, m_output.size() - keptBytes / 2);
        m_output += bytes;
    };
}

ChildExit Launcher::run(ChildProcess process, const Progress& progress)
{
    unload();
    prepare(process);
    ChildExit exit = runChild(
        process, [&] { progress.check(); }, collector());
    exit.output = QString::fromUtf8(m_output);
    return exit;
}

ChildExit Launcher::fork(ChildProcess process, const Progress& progress)
{
    prepare(process);
    process.environment.insert(u"TESTLOOM_FORK_SERVER"_s, u"1"_s);
    if (!m_server || process.words.first() != m_served.words.first() || process.folder != m_served.folder ||
        process.environment != m_served.environment) {
        m_server.emplace(process, collector(), Child::Input::Pipe);
        m_served = process;
    }
    m_server->write((QString::number(process.words.size()) + u'\0' + process.words.join(u'\0') + u'\0').toUtf8());
    QElapsedTimer timer;
    timer.start();
    std::optional<ChildExit> exit;
    while (!exit) {
        constexpr qsizetype longestAnswer = 32;
        constexpr qint64 longestWait = 20;
        const qsizetype searched = std::max<qsizetype>(0, m_output.size() - longestAnswer);
        const qsizetype before = m_output.size();
        // Most cases are over at once, and a long one should not keep us busy.
        const bool isRunning = m_server->wait(int(std::min(1 + timer.elapsed() / 10, longestWait)));
        exit = takeAnswer(m_output, m_output.size() < before ? 0 : searched);
        if (!exit && (!isRunning || double(timer.elapsed()) > 1000 * process.timeLimitSeconds)) {
            exit = isRunning ? m_server->endAsTimedOut() : m_server->exit();
            unload();
        }
        progress.check();
    }
    exit->output = QString::fromUtf8(m_output);
    return *exit;
}

} // namespace tl::ctest
