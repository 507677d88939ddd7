#include "core/workspace/latest_job.h"

namespace tl {

LatestJob::LatestJob(Jobs& jobs) : m_jobs(jobs) {}

LatestJob::~LatestJob()
{
    cancel();
}

void LatestJob::cancel()
{
    m_stop.request_stop();
    m_request.reset();
}

void LatestJob::fail(const Error& error)
{
    emit failed(error);
}

void LatestJob::run(const QString& label, std::function<Jobs::Finish(const Progress&)> work)
{
    cancel();
    m_request = std::make_unique<QObject>();
    const auto working = [this, work = std::move(work)](const Progress& progress) -> Jobs::Finish {
        return [this, finish = work(progress)] {
            m_request.reset();
            finish();
        };
    };
    const auto abandoned = [this](const std::optional<Error>& error) {
        m_request.reset();
        if (error)
            fail(*error);
        else
            emit cancelled();
    };
    m_stop = m_jobs.start(m_request.get(), {label, Jobs::Lane::Reading, working, abandoned});
}

} // namespace tl
