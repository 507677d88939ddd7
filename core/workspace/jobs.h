#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <memory>
#include <mutex>
#include <optional>

namespace tl {

/// Runs work on other threads, and calls back on the main thread. It knows what is running, for a status bar.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// Reading jobs run side by side. Writing jobs run one at a time, in the order given.
    enum class Lane { Reading, Writing };

    /// What the main thread does when the work has succeeded.
    using Finish = std::function<void()>;

    struct Job {
        /// For the status bar. A job without a label is not shown there, and is never cancelled from there.
        QString label;
        Lane lane = Lane::Reading;
        std::function<Finish(const Progress&)> work;
        /// Runs on the main thread instead of the Finish: with the error, or with none if the job was cancelled.
        std::function<void(const std::optional<Error>&)> abandoned = {};
    };

    struct Status {
        QString text;
        qint64 done = 0;
        qint64 total = 0;
    };

    Jobs();
    /// Cancels the labelled jobs, and waits for all.
    ~Jobs() override;

    /// Nothing is called back once `context` is gone.
    std::stop_source start(QObject* context, Job job);

    /// Blocks until the writing lane is empty. The callbacks of its jobs still wait for the event loop.
    void waitForWrites();
    /// Frees something big off the main thread.
    void discard(std::shared_ptr<const void> garbage);

    bool isIdle() const { return m_running.empty(); }
    /// Of the oldest labelled job, once it has run long enough to be worth showing.
    std::optional<Status> status() const;
    /// Cancels the job that status() speaks of.
    void cancelShown();

signals:
    void started();
    /// From a worker's thread.
    void ended(QPrivateSignal);

private:
    struct Running;

    void run(Running& running);
    void endNext();
    Running* shown() const;

    std::vector<std::unique_ptr<Running>> m_running;

    /// All that passes between threads does so under this lock, and never inside Qt's own queues, whose locks
    /// ThreadSanitizer cannot see.
    mutable std::mutex m_mutex;
    std::deque<Running*> m_ended;
    std::vector<std::shared_ptr<const void>> m_garbage;

    QThreadPool m_reading;
    QThreadPool m_writing;
};

/// Does the work, and returns what hands its value, if it has one, to `done`.
template <typename Work, typename Done, typename... Arguments>
Jobs::Finish finishOf(Work& work, const Done& done, Arguments&... arguments)
{
    if constexpr (std::is_void_v<decltype(work(arguments...))>) {
        work(arguments...);
        return done;
    } else {
        auto result = std::make_shared<decltype(work(arguments...))>(work(arguments...));
        return [result, take = done]() mutable { take(std::move(*result)); };
    }
}

/// Joins work that returns a value with the function that takes it on the main thread.
template <typename Work, typename Done>
auto withCallback(Work work, Done done)
{
    return [work = std::move(work), done = std::move(done)](auto&&... arguments) mutable {
        return finishOf(work, done, arguments...);
    };
}

} // namespace tl
