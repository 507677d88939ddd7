#pragma once

#include <QProcess>
#include <QStringList>

#include <functional>

namespace tl {

struct ChildProcess {
    /// The program, then its arguments.
    QStringList words;
    /// 0 is no limit.
    double timeLimitSeconds = 0;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    /// Where standard output goes; if empty, it joins ChildExit::output.
    QString outputFile = {};
    /// The working folder; if empty, ours.
    QString folder = {};
    /// The most bytes that each of its processes may allocate; 0 is no limit.
    qint64 memoryLimit = 0;
};

struct ChildExit {
    enum class Kind { Exited, Crashed, TimedOut };

    Kind kind = Kind::Exited;
    /// The exit status or, after a crash, the signal.
    int status = 0;
    /// The end of what it printed.
    QString output = {};

    bool succeeded() const { return kind == Kind::Exited && status == 0; }
};

using OutputListener = std::function<void(const QByteArray& bytes)>;

/// A running program, started with no shell. It and all that it started end with this object, and also if Testloom is
/// killed. Make, use and destroy it on one thread.
class Child {
public:
    enum class Input { None, Pipe };

    /// Throws Error if it cannot start. ChildProcess::timeLimitSeconds is left to the caller.
    explicit Child(const ChildProcess& child, OutputListener listener = {}, Input input = Input::None);
    Q_DISABLE_COPY_MOVE(Child)
    ~Child();

    /// Waits at most so long, and passes on what it printed. True while it runs.
    bool wait(int milliseconds);
    void write(const QByteArray& bytes);
    /// Sends SIGTERM, so that it can save its coverage, and kills what is left after a moment.
    ChildExit endAsTimedOut();
    /// Once wait() has returned false.
    ChildExit exit() const;

private:
    void kill();

    QProcess m_process;
    OutputListener m_listener;
    QByteArray m_output;
};

/// Runs a program to its end or its time limit. `whileWaiting` is called often, and may throw.
ChildExit runChild(const ChildProcess& child, const std::function<void()>& whileWaiting,
                   const OutputListener& listener = {});

} // namespace tl
