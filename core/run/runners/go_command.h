#pragma once

#include <QProcessEnvironment>
#include <QStringList>

namespace tl::go {

/// A `go test` command, sorted into what the build needs and what each test binary does.
struct Command {
    QString program;
    QProcessEnvironment environment;
    /// Where it runs, after -C.
    QString folder;
    QStringList buildFlags = {};
    QStringList packages = {};
    QStringList testFlags = {};
};

bool isTestCommand(const QStringList& words);

/// Flags that write reports, stop early or repeat tests are left out. `goFlags` is the value of GOFLAGS.
/// Throws Error if the command cannot be instrumented.
Command parseCommand(const QStringList& words, const QString& folder, const QString& goFlags = {});

} // namespace tl::go
