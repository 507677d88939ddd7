#pragma once

#include <QString>

#include <atomic>

class QProcess;

/// What Testloom needs of the operating system, and Qt does not offer.
namespace tl::os {

/// Lets the other threads of the machine go before the calling one. On Linux, QThread's priorities have no effect.
void lowerThreadPriority();

bool standardErrorIsTerminal();

/// From now on, Ctrl+C and requests to terminate only set the returned flag.
const std::atomic_bool& catchInterrupts();

/// Makes a process that has not started yet lead a process group of its own.
void useOwnProcessGroup(QProcess& process);
/// Kills the leader of a process group and all that it started.
void killProcessGroup(qint64 leader);

/// Whether a path belongs to the compiler or the system, as /usr/include/c++/12/vector does.
bool isSystemFile(const QString& path);

/// Where the dictionaries should be. The variables TESTLOOM_WORDNET and TESTLOOM_JIEBA override the build's defaults.
QString wordnetFolder();
QString jiebaDictionary();

} // namespace tl::os
