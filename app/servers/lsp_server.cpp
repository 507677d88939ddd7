#include "json_rpc.h"
#include "lsp_diagnostics.h"
#include "servers.h"

#include "core/base/tr.h"

#include <QDir>

namespace tl::servers {
namespace {

constexpr int serverNotInitialized = -32002;
constexpr int requestCancelled = -32800;
constexpr int contentModified = -32801;
constexpr int fullTextSync = 1;
enum MessageType { ErrorMessage = 1, WarningMessage = 2, InfoMessage = 3 };

constexpr auto actionKind = "quickfix"_L1;
constexpr auto indexingToken = "testloom/indexing"_L1;

QJsonObject serverCapabilities()
{
    return {
        {"textDocumentSync", QJsonObject{{"openClose", true}, {"change", fullTextSync}, {"save", true}}},
        {"completionProvider", QJsonObject{{"triggerCharacters", QJsonArray{"\"", "'"}}}},
        {"hoverProvider", true},
        {"codeActionProvider", QJsonObject{{"codeActionKinds", QJsonArray{actionKind}}, {"resolveProvider", true}}}};
}

QString folderOfEditor(const QJsonObject& params)
{
    for (const QString& folder : {pathOfUri(params[u"workspaceFolders"][0][u"uri"].toString()),
                                  pathOfUri(params[u"rootUri"].toString()), params[u"rootPath"].toString()}) {
        if (!folder.isEmpty())
            return folder;
    }
    return QDir::currentPath();
}

QJsonArray codeActions(const Assistant& assistant, const OpenDocument& document, int line, bool isResolvedLater,
                       const Progress& progress)
{
    QJsonArray actions;
    for (const StepAction& action : implementationsOfStep(assistant, document.file, line))
        actions << QJsonObject{
            {"title", action.title}, {"kind", actionKind}, {"edit", workspaceEditJson(action.edits, document)}};
    const int open = countOpenSteps(assistant, document.file, line);
    if (open <= (actions.isEmpty() ? 0 : 1))
        return actions;
    QJsonObject all{{"title", Tr::tr("Implement all the empty steps of the test (%1)").arg(open)},
                    {"kind", actionKind}};
    if (isResolvedLater)
        all[u"data"] = QJsonObject{{"uri", document.uri}, {"version", document.version}, {"line", line}};
    else
        all[u"edit"] = workspaceEditJson(implementOpenSteps(assistant, document.file, line, progress), document);
    return actions << all;
}

class LanguageServer : public RpcServer {
public:
    explicit LanguageServer(QString given) : RpcServer(std::make_unique<HeaderFraming>()), m_given(std::move(given)) {}

    bool isShutDown() const { return m_isShutDown; }

private:
    using Answerer = std::function<QJsonValue(const Assistant&, const OpenDocument&, const Progress&)>;

    void handleRequest(const RpcRequest& request) override
    {
        const bool initializes = request.method == u"initialize";
        if (!m_project && !initializes)
            throw RpcError{serverNotInitialized, Tr::tr("The first request must be 'initialize'.")};
        if (m_isShutDown || (m_project && initializes))
            throw RpcError{RpcError::InvalidRequest, Tr::tr("This request comes too late.")};

        if (initializes)
            initialize(request);
        else if (request.method == u"textDocument/completion")
            complete(request);
        else if (request.method == u"textDocument/hover")
            hover(request);
        else if (request.method == u"textDocument/codeAction")
            offerActions(request);
        else if (request.method == u"codeAction/resolve")
            resolveAction(request);
        else if (request.method == u"shutdown")
            shutDown(request);
        else
            throwUnknownMethod(request.method);
    }

    void handleNotification(const QString& method, const QJsonObject& params) override
    {
        if (method == u"exit")
            stop();
        if (!m_project || m_isShutDown)
            return;
        const QJsonValue document = params[u"textDocument"];
        const QJsonArray changes = params[u"contentChanges"].toArray();
        if (method == u"initialized") {
            showIndexing();
        } else if (method == u"$/cancelRequest") {
            refuse(params[u"id"], {requestCancelled, Tr::tr("Interrupted.")});
        } else if (method == u"textDocument/didOpen") {
            setText(document, document[u"text"]);
        } else if (method == u"textDocument/didChange" && !changes.isEmpty()) {
            setText(document, changes.last()[u"text"]);
        } else if (method == u"textDocument/didClose") {
            m_documents.erase(document[u"uri"].toString());
            m_diagnostics->update();
        } else if (method == u"textDocument/didSave" || method == u"workspace/didChangeWatchedFiles") {
            m_project->refresh();
        }
    }

    void initialize(const RpcRequest& request)
    {
        m_abilities = EditorAbilities(request.params[u"capabilities"]);
        const auto troubled = [this](const Error& error) {
            tell(u"window/showMessage"_s, m_project->assistant() ? WarningMessage : ErrorMessage, error.text());
        };
        m_project.emplace(m_given.isEmpty() ? folderOfEditor(request.params) : m_given,
                          LiveProject::Weighting::Provisional,
                          LiveProject::Listener{[this] { m_diagnostics->update(); },
                                                [this] { m_diagnostics->reloadRun(); }, troubled});
        m_diagnostics.emplace(
            *m_project, m_documents,
            [this](const QJsonObject& params) { notify(u"textDocument/publishDiagnostics"_s, params); }, troubled);
        respond(request.id,
                QJsonObject{{"capabilities", serverCapabilities()},
                            {"serverInfo", QJsonObject{{"name", "testloom"}, {"version", TESTLOOM_VERSION}}}});
        m_project->whenCurrent([this] { tellOfProject(); });
    }

    void shutDown(const RpcRequest& request)
    {
        m_isShutDown = true;
        respond(request.id, QJsonValue::Null);
    }

    void tell(const QString& method, MessageType type, const QString& text)
    {
        notify(method, {{"type", type}, {"message", text}});
    }

    void tellOfProject()
    {
        const AssistantPtr& assistant = m_project->assistant();
        if (!assistant)
            return;
        tell(u"window/logMessage"_s, InfoMessage, Tr::tr("The project is %1").arg(assistant->place.project));
        if (assistant->recommender().corpus().functions.empty())
            tell(u"window/logMessage"_s, WarningMessage, Tr::tr("The project has no test functions yet: import some."));
    }

    void showIndexing()
    {
        if (!m_abilities.showsProgress)
            return;
        const auto show = [this](const QJsonObject& value) {
            notify(u"$/progress"_s, {{"token", indexingToken}, {"value", value}});
        };
        ask(u"window/workDoneProgress/create"_s, {{"token", indexingToken}}, [this, show] {
            show({{"kind", "begin"}, {"title", Tr::tr("Indexing the suite")}});
            m_project->whenCurrent([show] { show({{"kind", "end"}}); });
        });
    }

    void setText(const QJsonValue& document, const QJsonValue& text)
    {
        const QString uri = uriOf(document);
        if (!text.isString())
            throw RpcError{RpcError::InvalidParams, Tr::tr("'%1' is missing, or of the wrong type.").arg(u"text")};
        const QString content = text.toString();
        m_documents[uri] = {
            uri, {pathOfUri(uri), linesOfText(content)}, document[u"version"].toInt(), content.contains(u"\r\n")};
        m_diagnostics->update();
    }

    static QString uriOf(const QJsonValue& document)
    {
        if (!document[u"uri"].isString())
            throw RpcError{RpcError::InvalidParams, Tr::tr("'%1' is missing, or of the wrong type.").arg(u"uri")};
        return document[u"uri"].toString();
    }

    /// While the project is first read, a request waits only if it is about a test with steps. An editor may hold back
    /// its other servers' answers until this one's has come.
    void answer(const QJsonValue& id, const QString& uri, int line, const Answerer& answerer)
    {
        const auto found = m_documents.find(uri);
        if (found == m_documents.end() ||
            (!m_project->assistant() && stepsAround(found->second.file, line, {}).empty())) {
            respond(id, QJsonValue::Null);
            return;
        }
        const auto start = [this, id, answerer, document = found->second] {
            respondLater(id, [answerer, document, assistant = m_project->assistant()](const Progress& progress) {
                return assistant ? answerer(*assistant, document, progress) : QJsonValue::Null;
            });
        };
        if (m_project->assistant())
            start();
        else
            m_project->whenCurrent(start);
    }

    void complete(const RpcRequest& request)
    {
        const TextPosition cursor = positionFrom(request.params[u"position"], u"position"_s);
        answer(request.id, uriOf(request.params[u"textDocument"]), cursor.line,
               [cursor, abilities = m_abilities](const Assistant& assistant, const OpenDocument& document,
                                                 const Progress&) {
                   return completionListJson(completionsAt(assistant, document.file, cursor), document, cursor,
                                             abilities);
               });
    }

    void hover(const RpcRequest& request)
    {
        const int line = positionFrom(request.params[u"position"], u"position"_s).line;
        answer(
            request.id, uriOf(request.params[u"textDocument"]), line,
            [line, abilities = m_abilities](const Assistant& assistant, const OpenDocument& document, const Progress&) {
                const std::optional<StepAdvice> advice = adviceAt(assistant, document.file, line);
                return advice ? QJsonValue(hoverJson(assistant, *advice, abilities)) : QJsonValue::Null;
            });
    }

    void offerActions(const RpcRequest& request)
    {
        const int line = positionFrom(request.params[u"range"][u"start"], u"range"_s).line;
        if (const QJsonArray only = request.params[u"context"][u"only"].toArray();
            !only.isEmpty() && !only.contains(actionKind)) {
            respond(request.id, QJsonArray());
            return;
        }
        answer(request.id, uriOf(request.params[u"textDocument"]), line,
               [line, resolves = m_abilities.resolvesActions](const Assistant& assistant, const OpenDocument& document,
                                                              const Progress& progress) {
                   return codeActions(assistant, document, line, resolves, progress);
               });
    }

    void resolveAction(const RpcRequest& request)
    {
        const QJsonValue data = request.params[u"data"];
        if (!data.isObject()) {
            respond(request.id, request.params);
            return;
        }
        const auto found = m_documents.find(uriOf(data));
        if (found == m_documents.end() || found->second.version != data[u"version"].toInt())
            throw RpcError{contentModified, Tr::tr("The file has changed since the action was offered.")};
        const int line = data[u"line"].toInt();
        answer(request.id, found->first, line,
               [line, offered = request.params](const Assistant& assistant, const OpenDocument& document,
                                                const Progress& progress) {
                   QJsonObject action = offered;
                   action[u"edit"] =
                       workspaceEditJson(implementOpenSteps(assistant, document.file, line, progress), document);
                   return action;
               });
    }

    QString m_given;
    EditorAbilities m_abilities;
    OpenDocuments m_documents;
    /// Both are there once the editor has initialized the server.
    std::optional<LiveProject> m_project;
    std::optional<DiagnosticsPublisher> m_diagnostics;
    bool m_isShutDown = false;
};

} // namespace

bool serveEditor(const QString& given)
{
    LanguageServer server(given);
    server.serve();
    return server.isShutDown();
}

} // namespace tl::servers
