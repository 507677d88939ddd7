#pragma once

#include "ui/session/jobs.h"

namespace tl {

/// One line of background work, where the latest request wins: starting again, or destroying the task,
/// cancels what ran before and drops its result.
class Task : public QObject {
    Q_OBJECT

public:
    /// Errors are shown in a dialog over `owner`, unless something is connected to failed().
    Task(Jobs& jobs, QWidget* owner);
    ~Task() override;

    /// `work(const Progress&)` runs on another thread, so it captures values and snapshots, never widgets.
    /// `done(result)` then runs on the GUI thread. With a label, the status bar shows progress and Cancel.
    template <typename Work, typename Done>
    void start(const QString& label, Work work, Done done)
    {
        run(label, thenOnGui(std::move(work), std::move(done)));
    }

    void cancel();
    bool isRunning() const { return m_request != nullptr; }

signals:
    void failed(const tl::Error& error);
    /// By the user, from the status bar.
    void cancelled();

private:
    void run(const QString& label, std::function<Jobs::Finish(const Progress&)> work);

    Jobs& m_jobs;
    QWidget* m_owner;
    /// The context of the latest job, which is called back only while this lives.
    std::unique_ptr<QObject> m_request;
    std::stop_source m_stop;
};

} // namespace tl
