#pragma once

#include "core/mutate/mutate.h"
#include "core/run/runner.h"

#include <QDeadlineTimer>

#include <condition_variable>

namespace tl {

/// A change, and the tests to try it against.
struct PlannedTrial {
    int file = 0;
    Change change;
    std::vector<int> tests;
    bool isWholeSuite = false;
};

/// Tries changes of a run's source on several benches at once, within a budget of time, and keeps what they did.
class Laboratory {
public:
    /// Gives the next trial, or nothing if there is none until one that is running ends. Calls come one at a time.
    using Planner = std::function<std::optional<PlannedTrial>()>;
    /// Hears of each result. Calls come one at a time, from any thread.
    using Listener = std::function<void(const Trials& trials)>;

    /// `run` must outlive it.
    Laboratory(Suite suite, const Run& run, Trials known, double budgetSeconds);

    /// Runs trials until the planner has no more, the time is up or the user cancels. First it proves that changed
    /// source is what runs, on one of `proofLines`. If it is not, or a bench breaks, Trials::obstacle says so.
    void work(const std::vector<int>& proofLines, const Planner& planner, const Listener& listener,
              const Progress& progress);

    const Trials& trials() const { return m_trials; }
    /// For the planner: whether a trial is running.
    bool isBusy() const { return m_runningTrials > 0; }
    /// Null if the change has not been tried.
    const TriedChange* find(int file, const Change& change) const;
    const FileChanges& changesOf(int file);
    /// The tests with that outcome that run a line, the quickest first. Errors count as failed.
    std::vector<int> testsOf(int line, Outcome outcome) const;
    /// How long the tests took when they were recorded.
    double secondsOf(const std::vector<int>& tests) const;
    double secondsLeft() const { return double(m_deadline.remainingTime()) / 1000; }
    /// From 0 to 1.
    double shareSpent() const { return 1 - secondsLeft() / m_budgetSeconds; }

private:
    class Worker;

    void keep(const PlannedTrial& planned, const TriedChange& result);

    Suite m_suite;
    const Run& m_run;
    Trials m_trials;
    double m_budgetSeconds;
    QDeadlineTimer m_deadline;
    std::map<std::tuple<int, int, QString, QString>, std::size_t> m_positions;
    std::map<int, FileChanges> m_changes;
    std::mutex m_mutex;
    std::condition_variable m_trialEnded;
    int m_runningTrials = 0;
};

} // namespace tl
