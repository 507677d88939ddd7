#include "ui/session/jobs.h"

#include "core/base/tr.h"

#include <QElapsedTimer>
#include <QPointer>

#include <mutex>
#include <sys/resource.h>
#include <unistd.h>

namespace tl {

namespace {

/// Keeps the GUI thread's frames short while jobs fill every core. On Linux, QThread's priorities do not do that.
void yieldToTheWindow()
{
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, gettid(), niceness);
}

} // namespace

struct Jobs::Running {
    QString label;
    std::stop_source stop;
    QElapsedTimer age;
    QPointer<QObject> context;
    std::function<void(const std::optional<Error>&)> abandoned;

    std::mutex mutex;
    Status status;
};

Jobs::Jobs()
{
    // More threads than cores, so that a quick query never queues behind long analyses.
    m_reading.setMaxThreadCount(QThread::idealThreadCount() + 8);
    m_writing.setMaxThreadCount(1);
}

Jobs::~Jobs()
{
    for (const auto& running : m_running) {
        if (!running->label.isEmpty())
            running->stop.request_stop();
    }
    m_writing.waitForDone();
    m_reading.waitForDone();
}

std::stop_source Jobs::start(QObject* context, Job job)
{
    auto running = std::make_shared<Running>();
    running->label = job.label;
    running->context = context;
    running->abandoned = std::move(job.abandoned);
    running->age.start();
    m_running.push_back(running);

    // The list owns the record until the job has ended, so that only the GUI thread frees it.
    const auto end = [this, job = running.get()](const Finish& finish, const std::optional<Error>& error) {
        const auto found = std::ranges::find(m_running, job, &std::shared_ptr<Running>::get);
        const std::shared_ptr<Running> ended = *found;
        m_running.erase(found);
        if (ended->context && finish)
            finish();
        else if (ended->context && ended->abandoned)
            ended->abandoned(error);
    };
    const Progress progress(
        [job = running.get()](const QString& stage, qint64 done, qint64 total) {
            const std::scoped_lock lock(job->mutex);
            job->status = {stage, done, total};
        },
        running->stop.get_token());

    (job.lane == Lane::Reading ? m_reading : m_writing).start([this, work = std::move(job.work), progress, end] {
        yieldToTheWindow();
        Finish finish;
        std::optional<Error> error;
        try {
            progress.check();
            finish = work(progress);
        } catch (const Cancelled&) {
            error.reset();
        } catch (const Error& thrown) {
            error = thrown;
        } catch (const std::exception& thrown) {
            error = Error(Tr::tr("The work failed unexpectedly: %1.").arg(QString::fromUtf8(thrown.what())));
        }
        QMetaObject::invokeMethod(
            this, [end, finish = std::move(finish), error] { end(finish, error); }, Qt::QueuedConnection);
    });
    emit started();
    return running->stop;
}

void Jobs::discard(std::shared_ptr<const void> garbage)
{
    m_reading.start([garbage = std::move(garbage)]() mutable { garbage.reset(); });
}

std::optional<Jobs::Status> Jobs::status() const
{
    Running* running = shown();
    if (running == nullptr)
        return {};
    const std::scoped_lock lock(running->mutex);
    Status status = running->status;
    status.text = status.text.isEmpty() || status.text == running->label
                      ? running->label
                      : Tr::tr("%1: %2").arg(running->label, status.text);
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
        if (!running->label.isEmpty() && !running->stop.stop_requested() && running->age.hasExpired(worthShowingMs))
            return running.get();
    }
    return nullptr;
}

} // namespace tl
