#pragma once

#include "core/run/suite.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QTemporaryDir>

#include <map>
#include <optional>

namespace tl {

/// A folder in which plugins report, each process to a file of its own that ends in .jsonl. A line is one event:
///
///     {"event": "start", "test": NAME, "file": PATH, "line": N}       the place is optional
///     {"event": "lines", "test": NAME, "lines": {PATH: [N, …]}}       what a test that may never end has run so far
///     {"event": "end", "test": NAME, "outcome": "pass" | "fail" | "error" | "skip" | "flaky",
///      "failure": TEXT, "seconds": S, "timedOut": BOOL, "lines": {PATH: [N, …]}}
///     {"event": "code", "file": PATH, "lines": [N, …]}                the lines of a file that can run
///     {"event": "plan", "tests": N}                                   how many tests there are in all
///     {"event": "warning", "message": TEXT}
///     {"event": "done", "built": BOOL, "timedOut": BOOL}              the end of a trial
class Journal {
public:
    /// A test that has started and not ended.
    struct OpenTest {
        RecordedTest test;
        /// The file that its process writes to.
        QString journalFile;
        QElapsedTimer timer = {};
    };

    struct News {
        std::vector<RecordedTest> ended;
        /// The events that are about no test.
        std::vector<QJsonObject> others;
    };

    Journal();

    QString folder() const { return m_folder.path(); }
    /// What has been written since the last call.
    News read();
    const std::map<QString, OpenTest>& openTests() const { return m_open; }
    void forgetOpenTests() { m_open.clear(); }

private:
    void take(const QJsonObject& event, const QString& file, News& news);

    QTemporaryDir m_folder;
    QHash<QString, qint64> m_readBytes;
    std::map<QString, OpenTest> m_open;
};

/// A test as its "end" event has it, with its place, and the reverse.
QJsonObject endEventOf(const RecordedTest& test);
RecordedTest testOfEvent(const QJsonObject& event);

} // namespace tl
