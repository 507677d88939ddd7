#pragma once

#include "core/workspace/workspace.h"

namespace tl::cli {

/// The workspace of one command. Its destructor waits until the project's cache is written.
class OpenProject {
public:
    /// Throws Error.
    explicit OpenProject(const QString& path);

    /// The project as it is now. It shows progress, and prints the first snapshot's warnings.
    SnapshotPtr snapshot();
    void write(const std::function<void(ProjectFile&)>& change) { m_workspace.writeNow(change); }

private:
    Jobs m_jobs;
    Workspace m_workspace;
};

} // namespace tl::cli
