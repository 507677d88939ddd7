#include "core/run/trial_server.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/run/plugin_run.h"

namespace tl {

TrialServer::TrialServer(ChildProcess process) : m_process(std::move(process))
{
    m_process.memoryLimit = trialMemoryLimit;
}

TrialResult TrialServer::run(const TrialRequest& trial, const Progress& progress)
{
    TrialResult result;
    if (!m_child) {
        ChildProcess process = m_process;
        process.environment = pluginEnvironment(process.environment, m_journal.emplace(), {});
        m_child.emplace(process, OutputListener(), Child::Input::Pipe);
        if (const std::optional<ChildExit> exit = waitUntilDone(result, 0, progress))
            throw suiteError(exit->output, {});
    }
    m_child->write(jsonLine({{u"file"_s, trial.file},
                             {u"text"_s, QString::fromLatin1(trial.text.toBase64())},
                             {u"tests"_s, QJsonArray::fromStringList(trial.tests)},
                             {u"timeLimit"_s, trial.timeLimitSeconds}}));
    const std::optional<ChildExit> exit = waitUntilDone(result, trial.timeLimitSeconds, progress);
    for (const auto& [name, open] : m_journal->openTests())
        result.tests.push_back(abortedTest(name, exit.value_or(ChildExit()), trial.timeLimitSeconds));
    m_journal->forgetOpenTests();
    return result;
}

std::optional<ChildExit> TrialServer::waitUntilDone(TrialResult& result, double timeLimitSeconds,
                                                    const Progress& progress)
{
    // A server that keeps the limit itself gets the time to do so.
    constexpr double slackSeconds = 0.5;
    QElapsedTimer waiting;
    waiting.start();
    QElapsedTimer testing;
    while (true) {
        progress.check();
        const bool isRunning = m_child->wait(1);
        Journal::News news = m_journal->read();
        std::ranges::move(news.ended, std::back_inserter(result.tests));
        for (const QJsonObject& event : news.others) {
            if (event["event"_L1] == "done"_L1) {
                result.isBuilt = event["built"_L1].toBool(true);
                return event["timedOut"_L1].toBool() ? std::optional(ChildExit{ChildExit::Kind::TimedOut})
                                                     : std::nullopt;
            }
        }
        if (!testing.isValid() && (!result.tests.empty() || !m_journal->openTests().empty()))
            testing.start();
        // Changed code can also hang while it loads, before any test has started.
        constexpr double loadingSeconds = 20;
        const bool isLate =
            timeLimitSeconds > 0 &&
            (testing.isValid() ? double(testing.elapsed()) > 1000 * (timeLimitSeconds + slackSeconds)
                               : double(waiting.elapsed()) > 1000 * (timeLimitSeconds + loadingSeconds));
        if (!isRunning || isLate) {
            const ChildExit exit = isRunning ? ChildExit{ChildExit::Kind::TimedOut} : m_child->exit();
            result.isBuilt = testing.isValid();
            m_child.reset();
            return exit;
        }
    }
}

} // namespace tl
