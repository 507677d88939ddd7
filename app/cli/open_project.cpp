#include "open_project.h"

#include "terminal.h"

namespace tl::cli {

OpenProject::OpenProject(const QString& path)
    : m_workspace(std::make_shared<ProjectFile>(ProjectFile::open(path)), m_jobs)
{
}

SnapshotPtr OpenProject::snapshot()
{
    const bool isFirst = !m_workspace.snapshot();
    SnapshotPtr snapshot = m_workspace.snapshotNow(terminalProgress());
    if (isFirst) {
        printWarnings(snapshot->warnings);
        printWarnings(m_workspace.decisionFileWarnings());
    }
    return snapshot;
}

} // namespace tl::cli
