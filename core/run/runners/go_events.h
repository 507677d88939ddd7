#pragma once

#include "core/run/runners/go_build.h"

#include <optional>

namespace tl::go {

/// Makes tests of what the hooks in a test binary report. TESTLOOM_GO names a folder, which has:
///
///     selection   lines of ours: "limit DURATION", "only NAME" and "skip NAME"
///     KEY.marks   a byte for each probe of a package, which is 1 if it ran since the last event
///     events      lines of the hooks:
///
///     start NAME PARENT FILE LINE
///     pause NAME, resume NAME    around the wait in t.Parallel()
///     error NAME                 the test itself, and not one of its subtests, has failed
///     end NAME OUTCOME OUTPUT
///     marks KEY PROBE…           what ran since the last event
///     time SECONDS               how long that took
///     timeout STACKS             the process then ends
///
/// Tabs part the fields. FILE, OUTPUT and STACKS are in hexadecimal.
class TestEvents {
public:
    /// A test that has ended, named without the package's prefix.
    struct Ended {
        RecordedTest test;
        /// It has subtests, and they say all that there is to say of it.
        bool isOnlyParent = false;
    };
    using Listener = std::function<void(Ended ended)>;

    TestEvents(const Probes& probes, Listener listener);

    void take(const QByteArray& line);
    void takeMarks(const QString& key, const QByteArray& marks);

    /// The test that is running, with its coverage so far.
    std::optional<RecordedTest> current() const;
    const std::optional<QString>& stacksAtTimeout() const { return m_stacks; }

private:
    using ProbeSet = QSet<const Probe*>;

    struct OpenTest {
        QString parent;
        QString file;
        int line = 0;
        double seconds = 0;
        double subtestSeconds = 0;
        ProbeSet own = {};
        ProbeSet ofSubtests = {};
        bool hasSubtests = false;
        bool hasFailedSubtest = false;
        bool hasError = false;
        /// It ran a line that no subtest was then charged with.
        bool hasUnsharedLines = false;
    };

    void mark(const Probe& probe);
    void start(const QString& name, const QString& parent, const QString& file, int line);
    void end(const QString& name, Outcome outcome, const QString& output);
    RecordedTest testOf(const QString& name) const;

    const Probes& m_probes;
    Listener m_listener;
    /// The empty name stands for what runs outside any test.
    std::map<QString, OpenTest> m_open{{QString(), OpenTest()}};
    QString m_current;
    std::optional<QString> m_stacks;
};

} // namespace tl::go
