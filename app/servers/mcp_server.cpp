#include "json_rpc.h"
#include "mcp_tools.h"
#include "servers.h"

#include "core/assisting/live_project.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>

#include <cstdio>

namespace tl::servers {
namespace {

constexpr int unsupportedProtocolVersion = -32022;

/// This revision has no handshake: each request names it. The others are agreed on by `initialize`.
constexpr auto statelessRevision = "2026-07-28"_L1;
constexpr auto revisionKey = "io.modelcontextprotocol/protocolVersion"_L1;

/// The latest first.
QJsonArray handshakeRevisions()
{
    return {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
}

QJsonArray allRevisions()
{
    QJsonArray revisions = handshakeRevisions();
    revisions.prepend(statelessRevision);
    return revisions;
}

QJsonObject serverInfo()
{
    return {{"name", "testloom"}, {"title", "Testloom"}, {"version", TESTLOOM_VERSION}};
}

QJsonObject introduction()
{
    return {{"capabilities", QJsonObject{{"tools", QJsonObject()}}},
            {"instructions", "Testloom knows this team's test library, and how their tests use it. Ask it before you "
                             "write a test or a helper for one, and when tests fail for an unknown reason."}};
}

/// Adds what the request's revision asks of every result, and of one that a client may keep.
QJsonObject resultFor(const RpcRequest& request, QJsonObject result)
{
    constexpr int keptForMs = 3'600'000;
    const bool discovers = request.method == u"server/discover";
    if (!discovers && request.params[u"_meta"][revisionKey] != statelessRevision)
        return result;
    result[u"resultType"] = u"complete"_s;
    result[u"_meta"] = QJsonObject{{"io.modelcontextprotocol/serverInfo", serverInfo()}};
    if (discovers || request.method == u"tools/list") {
        result[u"ttlMs"] = keptForMs;
        result[u"cacheScope"] = u"public"_s;
    }
    return result;
}

QJsonObject toolResult(const QString& text, bool isError)
{
    return {{"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", text}}}}, {"isError", isError}};
}

QJsonObject runTool(const ToolCall& call, const Assistant& assistant, const Progress& progress)
{
    try {
        const QJsonObject answer = call(assistant, progress);
        QJsonObject result = toolResult(QString::fromUtf8(QJsonDocument(answer).toJson(QJsonDocument::Compact)), false);
        result[u"structuredContent"] = answer;
        return result;
    } catch (const Error& error) {
        return toolResult(error.text(), true);
    }
}

class ContextServer : public RpcServer {
public:
    explicit ContextServer(const QString& given)
        : RpcServer(std::make_unique<LineFraming>()),
          m_project(given.isEmpty() ? QDir::currentPath() : given, LiveProject::Weighting::Learned,
                    {.troubled = [](const Error& error) { std::fprintf(stderr, "%s\n", error.what()); }})
    {
    }

private:
    void handleRequest(const RpcRequest& request) override
    {
        const QJsonValue revision = request.params[u"_meta"][revisionKey];
        if (!revision.isUndefined() && !allRevisions().contains(revision))
            throw RpcError{unsupportedProtocolVersion, Tr::tr("This revision of the protocol is not supported."),
                           QJsonObject{{"supported", allRevisions()}, {"requested", revision}}};
        if (request.method == u"tools/call")
            callTool(request);
        else
            respond(request.id, resultFor(request, plainAnswer(request)));
    }

    void handleNotification(const QString& method, const QJsonObject& params) override
    {
        if (method == u"notifications/cancelled")
            drop(params[u"requestId"]);
    }

    static QJsonObject plainAnswer(const RpcRequest& request)
    {
        if (request.method == u"ping")
            return {};
        if (request.method == u"tools/list")
            return {{"tools", toolDefinitions()}};
        QJsonObject result = introduction();
        if (request.method == u"initialize") {
            const QJsonValue asked = request.params[u"protocolVersion"];
            result[u"protocolVersion"] = handshakeRevisions().contains(asked) ? asked : handshakeRevisions().first();
            result[u"serverInfo"] = serverInfo();
        } else if (request.method == u"server/discover") {
            result[u"supportedVersions"] = allRevisions();
        } else {
            throwUnknownMethod(request.method);
        }
        return result;
    }

    /// An assistant asks about a file right after it has written it, so each call first looks for changes.
    void callTool(const RpcRequest& request)
    {
        const QJsonValue arguments = request.params[u"arguments"];
        if (!arguments.isObject() && !arguments.isUndefined() && !arguments.isNull())
            throw RpcError{RpcError::InvalidParams, Tr::tr("'%1' is missing, or of the wrong type.").arg(u"arguments")};
        try {
            const ToolCall call = prepareToolCall(request.params[u"name"].toString(), arguments.toObject());
            m_project.refresh();
            m_project.whenCurrent([this, request, call] { startTool(request, call); });
        } catch (const Error& error) {
            respond(request.id, resultFor(request, toolResult(error.text(), true)));
        }
    }

    void startTool(const RpcRequest& request, const ToolCall& call)
    {
        if (!m_project.assistant()) {
            respond(request.id, resultFor(request, toolResult(m_project.failure().text(), true)));
            return;
        }
        respondLater(
            request.id,
            [request, call, assistant = m_project.assistant()](const Progress& progress) {
                return resultFor(request, runTool(call, *assistant, progress));
            },
            progressReporter(request.params[u"_meta"][u"progressToken"]));
    }

    /// The number that is sent must rise, and each stage counts from 0, so it counts the notifications.
    Progress::Callback progressReporter(const QJsonValue& token)
    {
        constexpr std::chrono::milliseconds pause(500);
        struct Sent {
            std::mutex mutex;
            QDeadlineTimer next;
            int count = 0;
        };
        if (!token.isString() && !token.isDouble())
            return {};
        return [this, token, pause, sent = std::make_shared<Sent>()](const QString& stage, qint64 done, qint64 total) {
            const std::scoped_lock lock(sent->mutex);
            if (!sent->next.hasExpired())
                return;
            sent->next.setRemainingTime(pause);
            const QString message = total > 0 ? stage + u" (%1/%2)"_s.arg(done).arg(total) : stage;
            notify(u"notifications/progress"_s,
                   {{"progressToken", token}, {"progress", ++sent->count}, {"message", message}});
        };
    }

    LiveProject m_project;
};

} // namespace

void serveAssistant(const QString& given)
{
    ContextServer(given).serve();
}

} // namespace tl::servers
