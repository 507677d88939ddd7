#pragma once

#include "core/base/progress.h"
#include "core/run/child_process.h"

#include <QTemporaryDir>

#include <optional>

namespace tl::ctest {

/// Starts test programs one after another. Each run has an empty folder in which it leaves its results.
class Launcher {
public:
    QString results() const { return m_results.path(); }
    /// Where a framework may write its report.
    QString report() const { return m_results.filePath(QStringLiteral("report")); }

    /// ChildExit::output is all of the output, as far as a limit of some megabytes, and is not trimmed.
    ChildExit run(ChildProcess process, const Progress& progress);
    /// The same for a program of our build, which stays loaded for the next call, and forks.
    ChildExit fork(ChildProcess process, const Progress& progress);
    /// Ends the program that stays loaded.
    void unload() { m_server.reset(); }

private:
    void prepare(ChildProcess& process);
    OutputListener collector();

    QTemporaryDir m_results;
    QByteArray m_output;
    ChildProcess m_served;
    std::optional<Child> m_server;
};

} // namespace tl::ctest
