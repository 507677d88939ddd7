#pragma once

#include <QStringList>

namespace tl::ctest {

/// What counts for us in a ctest command line.
struct Command {
    QString program;
    /// The options that choose tests, with their values.
    QStringList filters = {};
    QString testFolder = {};
    QString preset = {};
    QString configuration = {};
};

bool startsCtest(const QStringList& words, const QString& folder);

/// Throws Error, with what to do, for a command that we cannot follow.
Command parseCommand(const QStringList& words, const QString& folder);

} // namespace tl::ctest
