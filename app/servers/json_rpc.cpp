#include "json_rpc.h"

#include "core/base/tr.h"

#include <QJsonDocument>

#include <algorithm>
#include <cstdio>
#include <iostream>

namespace tl::servers {
namespace {

constexpr int standardInput = 0;
/// So many requests are worked on at a time, so that a quick one does not wait behind a run of the tests.
constexpr int mostWorkers = 8;

/// The exception that is being handled.
RpcError currentError()
{
    try {
        throw;
    } catch (const RpcError& error) {
        return error;
    } catch (const std::exception& error) {
        return {RpcError::InternalError, QString::fromUtf8(error.what())};
    }
}

} // namespace

RpcServer::RpcServer(std::unique_ptr<Framing> framing)
    : m_framing(std::move(framing)), m_input(standardInput, QSocketNotifier::Read)
{
    // Only with a buffer of its own can std::cin give the bytes that have come, without waiting for more.
    std::ios::sync_with_stdio(false);
    m_workers.setMaxThreadCount(mostWorkers);
    connect(&m_input, &QSocketNotifier::activated, this, &RpcServer::readInput);
}

RpcServer::~RpcServer()
{
    for (auto& [id, work] : m_open)
        work.request_stop();
    m_workers.waitForDone();
}

void RpcServer::serve()
{
    m_loop.exec();
}

void RpcServer::readInput()
{
    // A last line may lack its end.
    QByteArray bytes = "\n";
    const bool hasEnded = std::cin.peek() == std::istream::traits_type::eof();
    if (!hasEnded) {
        bytes.resize(std::cin.rdbuf()->in_avail());
        std::cin.read(bytes.data(), bytes.size());
    }
    const auto malformed = [this] {
        sendError(QJsonValue::Null,
                  {RpcError::ParseError, Tr::tr("A message needs a header with its Content-Length.")});
    };
    const auto oversized = [this] {
        sendError(QJsonValue::Null, {RpcError::InvalidRequest,
                                     Tr::tr("A message may hold at most %1 MiB.").arg(longestMessageMebibytes)});
    };
    m_framing->read(bytes, {std::bind_front(&RpcServer::receive, this), malformed, oversized});
    m_input.setEnabled(!hasEnded);
    if (hasEnded && m_open.empty())
        stop();
}

void RpcServer::receive(const QByteArray& bytes)
{
    // Qt reads only an object or an array as a document, and any other value is JSON too.
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isObject())
        dispatch(document.object());
    else if (document.isArray() || !QJsonDocument::fromJson('[' + bytes + ']')[0].isUndefined())
        sendError(QJsonValue::Null, {RpcError::InvalidRequest, Tr::tr("This is no JSON-RPC 2.0 request.")});
    else
        sendError(QJsonValue::Null, {RpcError::ParseError, Tr::tr("This is no JSON: %1.").arg(error.errorString())});
}

void RpcServer::dispatch(const QJsonObject& message)
{
    const QJsonValue id = message[u"id"];
    const QJsonValue method = message[u"method"];
    const QJsonValue params = message[u"params"];
    const bool hasId = id.isString() || id.isDouble();
    if (method.isUndefined() && (message.contains(u"result") || message.contains(u"error"))) {
        if (const auto asked = m_asked.extract(id.toInt()); asked && message.contains(u"result"))
            asked.mapped()();
    } else if (message[u"jsonrpc"] != u"2.0"_s || !method.isString() || (!hasId && !id.isUndefined())) {
        sendError(hasId ? id : QJsonValue::Null,
                  {RpcError::InvalidRequest, Tr::tr("This is no JSON-RPC 2.0 request.")});
    } else if (hasId) {
        m_open.emplace_back(id, std::stop_source());
        try {
            if (!params.isObject() && !params.isUndefined() && !params.isNull())
                throw RpcError{RpcError::InvalidParams,
                               Tr::tr("'%1' is missing, or of the wrong type.").arg(u"params")};
            handleRequest({id, method.toString(), params.toObject()});
        } catch (...) {
            refuse(id, currentError());
        }
    } else {
        try {
            handleNotification(method.toString(), params.toObject());
        } catch (...) {
            // A notification has no response to carry an error.
            std::fprintf(stderr, "%s: %s\n", qUtf8Printable(method.toString()), qUtf8Printable(currentError().message));
        }
    }
}

bool RpcServer::close(const QJsonValue& id)
{
    const auto open = std::ranges::find(m_open, id, &decltype(m_open)::value_type::first);
    if (open == m_open.end())
        return false;
    open->second.request_stop();
    m_open.erase(open);
    if (m_open.empty() && !m_input.isEnabled())
        stop();
    return true;
}

void RpcServer::respond(const QJsonValue& id, const QJsonValue& result)
{
    if (close(id))
        send({{"id", id}, {"result", result}});
}

void RpcServer::refuse(const QJsonValue& id, const RpcError& error)
{
    if (close(id))
        sendError(id, error);
}

void RpcServer::drop(const QJsonValue& id)
{
    close(id);
}

void RpcServer::respondLater(const QJsonValue& id, std::function<QJsonValue(const Progress&)> work,
                             Progress::Callback report)
{
    const auto open = std::ranges::find(m_open, id, &decltype(m_open)::value_type::first);
    if (open == m_open.end())
        return;
    m_workers.start(
        [this, id, work = std::move(work), progress = Progress(std::move(report), open->second.get_token())] {
            try {
                progress.check();
                QMetaObject::invokeMethod(this, [this, id, result = work(progress)] { respond(id, result); });
            } catch (...) {
                QMetaObject::invokeMethod(this, [this, id, error = currentError()] { refuse(id, error); });
            }
        });
}

void RpcServer::notify(const QString& method, const QJsonObject& params)
{
    send({{"method", method}, {"params", params}});
}

void RpcServer::ask(const QString& method, const QJsonObject& params, std::function<void()> granted)
{
    m_asked[++m_lastAsked] = std::move(granted);
    send({{"id", m_lastAsked}, {"method", method}, {"params", params}});
}

void RpcServer::throwUnknownMethod(const QString& method)
{
    constexpr qsizetype longestName = 100;
    throw RpcError{RpcError::MethodNotFound, Tr::tr("There is no method '%1'.").arg(method.left(longestName))};
}

void RpcServer::sendError(const QJsonValue& id, const RpcError& error)
{
    QJsonObject json{{"code", error.code}, {"message", error.message}};
    json.insert(u"data", error.data);
    send({{"id", id}, {"error", json}});
}

void RpcServer::send(QJsonObject message)
{
    message[u"jsonrpc"] = u"2.0"_s;
    const QByteArray bytes = m_framing->framed(QJsonDocument(message).toJson(QJsonDocument::Compact));
    const std::scoped_lock lock(m_outputMutex);
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

} // namespace tl::servers
