#include "ui/session/task.h"

#include "ui/widgets/dialogs.h"

#include <QMetaMethod>

namespace tl {

void Task::fail(const Error& error)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&LatestJob::failed)))
        LatestJob::fail(error);
    else
        showError(m_owner, error);
}

} // namespace tl
