#include "lsp_diagnostics.h"

#include "core/base/source_text.h"

#include <algorithm>

namespace tl::servers {
namespace {

/// Diagnostics wait until the typing has paused for so long.
constexpr std::chrono::milliseconds typingPause(200);

std::map<QString, QJsonArray> diagnosticsByUri(const Assistant& assistant, RunFindings run,
                                               const OpenDocuments& documents)
{
    std::map<QString, QJsonArray> diagnostics;
    for (const auto& [uri, document] : documents) {
        std::vector<Finding> findings = findingsOfText(assistant, document.file);
        if (const auto ofRun = run.extract(document.file.path))
            std::ranges::copy(ofRun.mapped().placedIn(document.file.lines), std::back_inserter(findings));
        diagnostics[uri] = diagnosticsJson(findings, document.file.lines);
    }
    for (const auto& [path, file] : run) {
        const QStringList lines = sourceLines(path);
        diagnostics[uriOfPath(path)] = diagnosticsJson(file.placedIn(lines), lines);
    }
    return diagnostics;
}

} // namespace

DiagnosticsPublisher::DiagnosticsPublisher(LiveProject& project, const OpenDocuments& documents,
                                           std::function<void(const QJsonObject&)> publish,
                                           const std::function<void(const Error&)>& troubled)
    : m_project(project), m_documents(documents), m_publish(std::move(publish)), m_loading(project.jobs()),
      m_computing(project.jobs())
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &DiagnosticsPublisher::compute);
    connect(&m_loading, &LatestJob::failed, this, troubled);
}

void DiagnosticsPublisher::update()
{
    if (!m_isRunLoaded)
        reloadRun();
    m_computing.cancel();
    m_pause.start(typingPause);
}

void DiagnosticsPublisher::reloadRun()
{
    m_isRunLoaded = m_project.assistant() != nullptr;
    if (!m_isRunLoaded)
        return;
    m_loading.start(
        {},
        [assistant = m_project.assistant()](const Progress& progress) {
            return findingsOfLatestRun(*assistant, progress);
        },
        [this](RunFindings findings) {
            m_run = std::move(findings);
            compute();
        });
}

void DiagnosticsPublisher::compute()
{
    if (!m_project.assistant())
        return;
    m_computing.start(
        {},
        [assistant = m_project.assistant(), run = m_run, documents = m_documents](const Progress&) {
            return diagnosticsByUri(*assistant, run, documents);
        },
        [this](std::map<QString, QJsonArray> diagnostics) { publishChanges(std::move(diagnostics)); });
}

void DiagnosticsPublisher::publishChanges(std::map<QString, QJsonArray> diagnostics)
{
    // Those that go are cleared first, since an editor may spell a file's URI otherwise once it has opened it.
    for (const auto& [uri, list] : m_published) {
        if (!diagnostics.contains(uri) && !list.isEmpty())
            m_publish({{"uri", uri}, {"diagnostics", QJsonArray()}});
    }
    for (const auto& [uri, list] : diagnostics) {
        if (const auto old = m_published.find(uri); old == m_published.end() || old->second != list)
            m_publish({{"uri", uri}, {"diagnostics", list}});
    }
    m_published = std::move(diagnostics);
}

} // namespace tl::servers
