#include "ui/session/task.h"

#include "ui/widgets/dialogs.h"

#include <QMetaMethod>

namespace tl {

Task::Task(Jobs& jobs, QWidget* owner) : m_jobs(jobs), m_owner(owner) {}

Task::~Task()
{
    cancel();
}

void Task::cancel()
{
    m_stop.request_stop();
    m_request.reset();
}

void Task::run(const QString& label, std::function<Jobs::Finish(const Progress&)> work)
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
        if (!error)
            emit cancelled();
        else if (isSignalConnected(QMetaMethod::fromSignal(&Task::failed)))
            emit failed(*error);
        else
            showError(m_owner, *error);
    };
    m_stop = m_jobs.start(m_request.get(), {label, Jobs::Lane::Reading, working, abandoned});
}

} // namespace tl
