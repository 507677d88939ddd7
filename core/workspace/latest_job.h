#pragma once

#include "core/workspace/jobs.h"

namespace tl {

/// Reading work of which only the latest request counts. Starting again, or destroying this object, cancels what ran
/// before and drops its result.
class LatestJob : public QObject {
    Q_OBJECT

public:
    explicit LatestJob(Jobs& jobs);
    ~LatestJob() override;

    /// `work(const Progress&)` runs on another thread, so it captures only values and snapshots.
    /// `done(result)` then runs on the main thread. With a label, the user sees its progress and can cancel it.
    template <typename Work, typename Done>
    void start(const QString& label, Work work, Done done)
    {
        run(label, withCallback(std::move(work), std::move(done)));
    }

    void cancel();
    bool isRunning() const { return m_request != nullptr; }

signals:
    void failed(const tl::Error& error);
    /// The user has cancelled it. cancel() emits nothing.
    void cancelled();

protected:
    /// Emits failed().
    virtual void fail(const Error& error);

private:
    void run(const QString& label, std::function<Jobs::Finish(const Progress&)> work);

    Jobs& m_jobs;
    /// The context of the latest job, which is called back only while this lives.
    std::unique_ptr<QObject> m_request;
    std::stop_source m_stop;
};

} // namespace tl
