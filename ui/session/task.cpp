#include "ui/session/task.h"

#include "ui/session/places.h"

#include <QMetaMethod>

namespace tl {

void Task::fail(const Error& error)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&LatestJob::failed)))
        LatestJob::fail(error);
    else
        showErrorAndPlace(m_owner, error);
}

} // namespace tl
