#pragma once

#include "core/run/recorder.h"

namespace tl::java {

/// The version of ASM, with which the agent changes classes. It decides how new a class file may be.
constexpr QStringView asmVersion = u"9.11.1";

/// Where the suite's cache has what it needs. ASM lies as in a Maven repository.
QString repositoryPath(const Suite& suite);
QString asmPath(const Suite& suite);
QString agentPath(const Suite& suite);
/// The folder in which each test process saves how it was started; see Launch.java.
QString launchesPath(const Suite& suite);

/// Compiles the agent from `sources` with the user's JDK, unless that has been done. ASM must be there.
void buildAgent(const Suite& suite, const QString& sources, Recorder& recorder);

/// Our environment with the variables that the agent reads, for tests in the working copy `copy`.
QProcessEnvironment agentEnvironment(const Suite& suite, const QString& copy);

/// Adds the lines and the stack that the agent keeps beside the journal.
void salvage(RecordedTest& test, const QString& journalFile);

} // namespace tl::java
