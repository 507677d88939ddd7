#pragma once

#include "lsp_json.h"

#include "core/assisting/live_project.h"

namespace tl::servers {

/// By URI.
using OpenDocuments = std::map<QString, OpenDocument>;

/// Keeps an editor's diagnostics current, for the open documents and for every file that the latest run points to.
class DiagnosticsPublisher : public QObject {
public:
    /// `project` and `documents` outlive it. `publish` takes the parameters of textDocument/publishDiagnostics.
    DiagnosticsPublisher(LiveProject& project, const OpenDocuments& documents,
                         std::function<void(const QJsonObject&)> publish,
                         const std::function<void(const Error&)>& troubled);

    /// After a change of a document or of the assistant.
    void update();
    void reloadRun();

private:
    void compute();
    void publishChanges(std::map<QString, QJsonArray> diagnostics);

    LiveProject& m_project;
    const OpenDocuments& m_documents;
    std::function<void(const QJsonObject&)> m_publish;
    QTimer m_pause;
    LatestJob m_loading;
    LatestJob m_computing;
    bool m_isRunLoaded = false;
    RunFindings m_run;
    /// By URI.
    std::map<QString, QJsonArray> m_published;
};

} // namespace tl::servers
