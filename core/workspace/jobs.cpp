#include "core/workspace/jobs.h"

#include "core/base/system.h"
#include "core/base/tr.h"

#include <QElapsedTimer>
#include <QPointer>

#include <mutex>

namespace tl {

struct Jobs::Running {
    Job job;
    QPointer<QObject> context;
    std::stop_source stop = {};
    QElapsedTimer age = {};

    // A worker writes these.
    Status status = {};
    Finish finish = {};
    std::optional<Error> error = {};
};

Jobs::Jobs()
{
    // More threads than cores, so that a quick query never queues behind long analyses.
    m_reading.setMaxThreadCount(QThread::idealThreadCount() + 8);
    m_writing.setMaxThreadCount(1);
    connect(this, &Jobs::ended, this, &Jobs::endNext, Qt::QueuedConnection);
}

Jobs::~Jobs()
{
    for (const auto& running : m_running) {
        if (!running->job.label.isEmpty())
            running->stop.request_stop();
    }
    m_writing.waitForDone();
    m_reading.waitForDone();
}

std::stop_source Jobs::start(QObject* context, Job job)
{
    QThreadPool& pool = job.lane == Lane::Reading ? m_reading : m_writing;
    std::unique_lock lock(m_mutex);
    // The list owns the record until the job has ended, so that only the main thread frees it.
    Running* running = m_running.emplace_back(std::make_unique<Running>(Running{std::move(job), context})).get();
    running->age.start();
    lock.unlock();

    pool.start([this, running] { run(*running); });
    emit started();
    return running->stop;
}

void Jobs::run(Running& running)
{
    // This keeps the window's frames short while jobs fill every core.
    os::lowerThreadPriority();
    std::unique_lock lock(m_mutex);
    const auto work = std::move(running.job.work);
    const Progress progress(
        [this, &running](const QString& stage, qint64 done, qint64 total) {
            const std::scoped_lock reporting(m_mutex);
            running.status = {stage, done, total};
        },
        running.stop.get_token());
    lock.unlock();

    try {
        progress.check();
        running.finish = work(progress);
    } catch (const Cancelled&) {
        running.error.reset();
    } catch (const Error& thrown) {
        running.error = thrown;
    } catch (const std::exception& thrown) {
        running.error = Error(Tr::tr("The work failed unexpectedly: %1.").arg(QString::fromUtf8(thrown.what())));
    }

    lock.lock();
    m_ended.push_back(&running);
    lock.unlock();
    emit ended(QPrivateSignal());
}

void Jobs::endNext()
{
    std::unique_lock lock(m_mutex);
    const auto found = std::ranges::find(m_running, m_ended.front(), &std::unique_ptr<Running>::get);
    m_ended.pop_front();
    lock.unlock();

    const std::unique_ptr<Running> running = std::move(*found);
    m_running.erase(found);
    if (running->context && running->finish)
        running->finish();
    else if (running->context && running->job.abandoned)
        running->job.abandoned(running->error);
}

void Jobs::waitForWrites()
{
    m_writing.waitForDone();
}

void Jobs::discard(std::shared_ptr<const void> garbage)
{
    const std::scoped_lock lock(m_mutex);
    m_garbage.push_back(std::move(garbage));
    m_reading.start([this] {
        std::unique_lock taking(m_mutex);
        const auto taken = std::exchange(m_garbage, {});
        taking.unlock();
    });
}

std::optional<Jobs::Status> Jobs::status() const
{
    Running* running = shown();
    if (running == nullptr)
        return {};
    const std::scoped_lock lock(m_mutex);
    Status status = running->status;
    status.text = status.text.isEmpty() || status.text == running->job.label
                      ? running->job.label
                      : Tr::tr("%1: %2").arg(running->job.label, status.text);
    return status;
}

void Jobs::cancelShown()
{
    if (Running* running = shown())
        running->stop.request_stop();
}

Jobs::Running* Jobs::shown() const
{
    constexpr int worthShowingMs = 150;
    for (const auto& running : m_running) {
        if (!running->job.label.isEmpty() && !running->stop.stop_requested() && running->age.hasExpired(worthShowingMs))
            return running.get();
    }
    return nullptr;
}

} // namespace tl
