#pragma once

#include "core/run/runner.h"
#include "support/testing.h"

#include <QJsonObject>

namespace tl::testing {

/// A small project that the real testloom-cli diagnoses, with a cache of its own.
class ScratchSuite {
public:
    QString path(const QString& name = {}) const { return m_folder.path(name); }
    QString write(const QString& name, const QByteArray& content) const { return m_folder.write(name, content); }

    /// Runs `diagnose --json --budget 0` with further arguments. The test fails if that changes or adds a file in the
    /// project.
    CliResult diagnose(const QStringList& arguments = {}, const QMap<QString, QString>& variables = {}) const;
    /// The same for any command that takes the folder first.
    CliResult run(const QString& command, const QStringList& arguments, QMap<QString, QString> variables = {}) const;
    /// What diagnose() ran, for trials.
    Suite suite(const QStringList& command = {}) const;

private:
    Scratch m_folder;
    Scratch m_cache;
};

/// "name: pass", "name: fail" or "name: flaky" for each test, sorted.
QStringList outcomesOf(const CliResult& diagnosis);
/// The same for a trial.
QStringList outcomesOf(const TrialResult& result);

/// "file:line in function" for each line that shares the first rank, with commas between them.
QString firstSuspects(const CliResult& diagnosis);

/// The entry of "lines" for "file:line"; empty if it is not ranked.
QJsonObject rankedLine(const CliResult& diagnosis, const QString& place);

/// The entry of "tests".
QJsonObject testNamed(const CliResult& diagnosis, const QString& name);

} // namespace tl::testing
