#pragma once

#include "core/assisting/assistant.h"
#include "core/workspace/workspace.h"

namespace tl {

/// A project that nobody tends: it opens in the background, and refreshes itself when its files change.
/// It needs an event loop. Use it from the main thread only.
class LiveProject : public QObject {
public:
    /// Learning the project's own weights takes a while after each change of its history.
    enum class Weighting { Provisional, Learned };

    struct Listener {
        /// assistant() is a new one.
        std::function<void()> changed = [] {};
        std::function<void()> runsChanged = [] {};
        /// The same trouble is not told twice in a row.
        std::function<void(const Error&)> troubled = [](const Error&) {};
    };

    /// `given` is a project or a folder: see findOrIndexProject().
    LiveProject(QString given, Weighting weighting, Listener listener);

    Jobs& jobs() { return m_jobs; }
    /// Null until the project has been read.
    const AssistantPtr& assistant() const { return m_assistant; }
    /// Why there is no assistant, once whenCurrent() has called back.
    Error failure() const;

    /// Looks for changed files now, rather than at the next poll. A project that could not be opened is tried again.
    void refresh();
    /// Calls back when the work that is under way has ended, with or without an assistant.
    void whenCurrent(std::function<void()> callback);

private:
    void open();
    void follow(const ProjectPlace& place, std::shared_ptr<ProjectFile> project);
    void reread(const std::vector<SourceSummary>& sources);
    void prepare();
    void complain(const Error& error);
    void callBackIfCurrent();

    QString m_given;
    Weighting m_weighting;
    Listener m_listener;
    Jobs m_jobs;
    ProjectPlace m_place;
    std::unique_ptr<Workspace> m_workspace;
    LatestJob m_opening;
    LatestJob m_looking;
    LatestJob m_preparing;
    LatestJob m_readingAhead;
    QTimer m_retry;
    bool m_isRereading = false;
    /// Whether refresh() was called while files were being read, which may have changed since.
    bool m_mustLookAgain = false;
    bool m_hasRebuildFailed = false;

    /// What the latest assistant is made from.
    SnapshotPtr m_prepared;
    AssistantPtr m_assistant;
    std::optional<Error> m_trouble;
    std::vector<std::function<void()>> m_waiting;
};

} // namespace tl
