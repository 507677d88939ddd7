#pragma once

#include "core/run/child_process.h"
#include "core/run/runners/ctest_command.h"
#include "core/run/working_copy.h"

#include <QJsonObject>

namespace tl::ctest {

/// A build of a working copy, with a probe on each line of the project's code.
class CMakeBuild {
public:
    /// Configures and builds, as far as anything has changed. Throws suiteError().
    CMakeBuild(const Suite& suite, int number, const Progress& progress, OutputListener listener = {});

    WorkingCopy& copy() { return m_copy; }
    const QString& folder() const { return m_folder; }
    /// What tests start from.
    const QProcessEnvironment& environment() const { return m_environment; }
    /// The tests that the suite's command chooses, as `ctest --show-only=json-v1` has them.
    const QJsonObject& listing() const { return m_listing; }
    /// The target that links a file; empty if none does.
    QString targetOf(const QString& file) const;
    /// Whether a changed copy builds. With no targets, it builds the default ones.
    bool buildsTrial(const QStringList& targets, const Progress& progress) const;

private:
    QStringList buildWords(const QStringList& targets) const;
    ChildExit run(const QStringList& words, const Progress& progress) const;
    void require(const ChildExit& exit) const;
    void compileRuntime(const Progress& progress) const;
    void configure(const Progress& progress);
    void copyFetchedSources(QStringList& options) const;
    void switchTestsOn(const QStringList& words, const Progress& progress) const;
    QStringList testSelection() const;
    QJsonObject listTests(const QStringList& options, const Progress& progress) const;
    void buildPrograms(const Progress& progress);

    Suite m_suite;
    Command m_command;
    QString m_cmake;
    OutputListener m_listener;
    WorkingCopy m_copy;
    QString m_folder;
    QString m_usersBuild;
    QString m_plugin;
    QString m_runtime;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QHash<QString, QString> m_targets;
    QJsonObject m_listing;
};

} // namespace tl::ctest
