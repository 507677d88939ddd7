#include "core/base/system.h"

#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace tl::os {

void lowerThreadPriority()
{
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, gettid(), niceness);
}

bool standardErrorIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

const std::atomic_bool& catchInterrupts()
{
    static std::atomic_bool interrupted = false;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, [](int) { interrupted = true; });
    return interrupted;
}

QStringList underKeeper(const QStringList& command, qint64 memoryLimit)
{
    return QStringList{QCoreApplication::applicationDirPath() + u"/testloom-keeper"_s, QString::number(getpid()),
                       QString::number(memoryLimit)} +
           command;
}

void killKeptProcesses(qint64 keeper)
{
    if (keeper > 0)
        kill(static_cast<pid_t>(keeper), SIGUSR1);
}

QString visibleCacheFolder()
{
    const QString path = u"/var/tmp/testloom-%1"_s.arg(getuid());
    QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QFileInfo folder(path);
    return folder.isDir() && !folder.isSymLink() && folder.ownerId() == getuid() ? path : QString();
}

bool isSystemFile(const QString& path)
{
    static const QRegularExpression system(
        uR"(^/usr/(local/)?(include|lib|lib64)/|/include/c\+\+/|\.sdk/usr/include/)"_s);
    return path.contains(system);
}

QString wordnetFolder()
{
    return qEnvironmentVariable("TESTLOOM_WORDNET", QStringLiteral(TESTLOOM_WORDNET));
}

QString jiebaDictionary()
{
    return qEnvironmentVariable("TESTLOOM_JIEBA", QStringLiteral(TESTLOOM_JIEBA));
}

} // namespace tl::os
