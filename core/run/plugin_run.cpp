#include "core/run/plugin_run.h"

#include "core/base/json_lines.h"
#include "core/base/output.h"
#include "core/base/tr.h"

namespace tl {
namespace {

/// One start of the command.
class PluginRound {
public:
    PluginRound(const PluginCommand& command, Recorder& recorder) : m_command(command), m_recorder(recorder) {}

    /// Returns whether a test cut it short.
    bool run(bool mustFindTests)
    {
        const ChildExit exit = runToEnd();
        bool isCutShort = m_hasTimeOut;
        for (const auto& [name, open] : m_journal.openTests()) {
            // The tests that ran beside one that hung are not to blame, and run again.
            if (exit.kind == ChildExit::Kind::TimedOut && !m_overdue.contains(name))
                continue;
            isCutShort = isCutShort || m_recorder.wants(name);
            addAborted(open, exit);
        }
        const bool mustSucceed = m_command.ignoresFailures || (mustFindTests && m_reported == 0);
        if (mustSucceed && !isCutShort && !exit.succeeded())
            throw suiteError(exit.output, m_command.advice);
        return isCutShort;
    }

private:
    ChildExit runToEnd()
    {
        constexpr int pollMilliseconds = 20;
        ChildProcess process = m_command.process;
        process.environment = pluginEnvironment(process.environment, m_journal, m_recorder.selection());
        Child child(process, [this](const QByteArray& output) { m_recorder.print(output); });
        for (bool isRunning = true; isRunning && m_overdue.isEmpty();) {
            isRunning = child.wait(pollMilliseconds);
            passOnNews();
            m_recorder.progress().check();
            for (const auto& [name, open] : m_journal.openTests()) {
                if (isRunning && double(open.timer.elapsed()) > 1000 * m_recorder.timeLimitSeconds())
                    m_overdue.insert(name);
            }
        }
        ChildExit exit = m_overdue.isEmpty() ? child.exit() : child.endAsTimedOut();
        passOnNews();
        return exit;
    }

    void passOnNews()
    {
        Journal::News news = m_journal.read();
        for (const QJsonObject& event : news.others) {
            if (event["event"_L1] == "plan"_L1) {
                m_recorder.expect(event["tests"_L1].toInteger());
            } else if (event["event"_L1] == "warning"_L1) {
                m_recorder.warn(event["message"_L1].toString());
            } else if (event["event"_L1] == "code"_L1) {
                std::vector<int> lines;
                for (const auto& line : event["lines"_L1].toArray())
                    lines.push_back(line.toInt());
                m_recorder.addCodeLines(event["file"_L1].toString(), lines);
            }
        }
        for (RecordedTest& test : news.ended) {
            ++m_reported;
            m_hasTimeOut =
                m_hasTimeOut || (m_recorder.wants(test.name) && (test.timedOut || m_overdue.contains(test.name)));
            m_recorder.add(std::move(test));
        }
    }

    void addAborted(const Journal::OpenTest& open, const ChildExit& exit)
    {
        RecordedTest test = open.test;
        if (m_command.salvage)
            m_command.salvage(test, open.journalFile);
        // A trace that the plugin saved says more than the end of the output.
        const RecordedTest aborted =
            abortedTest(test.name, {exit.kind, exit.status, test.failure.isEmpty() ? exit.output : test.failure},
                        m_recorder.timeLimitSeconds());
        test.outcome = aborted.outcome;
        test.failure = aborted.failure;
        test.timedOut = aborted.timedOut;
        m_recorder.add(std::move(test));
    }

    const PluginCommand& m_command;
    Recorder& m_recorder;
    Journal m_journal;
    QSet<QString> m_overdue;
    int m_reported = 0;
    bool m_hasTimeOut = false;
};

} // namespace

QProcessEnvironment pluginEnvironment(QProcessEnvironment environment, const Journal& journal,
                                      const TestSelection& selection)
{
    const QString path = journal.folder() + u"/selection.json"_s;
    saveFile(path, jsonLine({{u"only"_s, QJsonArray::fromStringList(selection.only)},
                             {u"done"_s, QJsonArray::fromStringList(selection.done.values())},
                             {u"timeLimit"_s, selection.timeLimitSeconds}}));
    environment.insert(u"TESTLOOM_JOURNAL"_s, journal.folder());
    environment.insert(u"TESTLOOM_SELECTION"_s, path);
    return environment;
}

void recordThroughPlugin(const PluginCommand& command, Recorder& recorder)
{
    recorder.progress().report(Tr::tr("Running the tests"));
    // With every test done, a framework may well say that it found none.
    while (PluginRound(command, recorder).run(recorder.selection().done.isEmpty())) {
    }
}

} // namespace tl
