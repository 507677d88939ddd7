#pragma once

#include <QProcessEnvironment>
#include <QStringList>

#include <functional>

namespace tl {

struct ChildProcess {
    /// The program, then its arguments.
    QStringList words;
    int timeLimitSeconds = 0;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    /// Where standard output goes; if empty, it joins ChildExit::output.
    QString outputFile = {};
};

struct ChildExit {
    enum class Kind { Exited, Crashed, TimedOut };

    Kind kind = Kind::Exited;
    int status = 0;
    /// The end of what it printed.
    QString output = {};

    bool succeeded() const { return kind == Kind::Exited && status == 0; }
};

/// Runs a program with no shell and no input. `whileWaiting` is called often, and may throw.
/// Whatever the program started is ended before this returns. Throws Error if it cannot start.
ChildExit runChild(const ChildProcess& child, const std::function<void()>& whileWaiting);

} // namespace tl
