#pragma once

#include <QStringList>

#include <atomic>

/// What Testloom needs of the operating system, and Qt does not offer.
namespace tl::os {

/// Lets the other threads of the machine go before the calling one. On Linux, QThread's priorities have no effect.
void lowerThreadPriority();

bool standardErrorIsTerminal();

/// From now on, Ctrl+C and requests to terminate only set the returned flag.
const std::atomic_bool& catchInterrupts();

/// The words that run a command under testloom-keeper, so that nothing which it starts outlives it or us.
/// `memoryLimit` is in bytes for each process; 0 is no limit.
QStringList underKeeper(const QStringList& command, qint64 memoryLimit);
/// Has a keeper kill all that its command started.
void killKeptProcesses(qint64 keeper);

/// A folder for this user alone, whose path has no hidden part, and which outlasts a restart. Empty if there is none.
QString visibleCacheFolder();

/// Whether a path belongs to the compiler or the system, as /usr/include/c++/12/vector does.
bool isSystemFile(const QString& path);

/// Where the dictionaries should be. The variables TESTLOOM_WORDNET and TESTLOOM_JIEBA override the build's defaults.
QString wordnetFolder();
QString jiebaDictionary();

} // namespace tl::os
