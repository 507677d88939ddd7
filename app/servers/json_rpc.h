#pragma once

#include "framing.h"

#include "core/base/progress.h"

#include <QEventLoop>
#include <QJsonObject>
#include <QSocketNotifier>
#include <QThreadPool>

#include <map>
#include <mutex>

namespace tl::servers {

/// Thrown while a request is handled, it becomes the response.
struct RpcError {
    enum Code {
        ParseError = -32700,
        InvalidRequest = -32600,
        MethodNotFound = -32601,
        InvalidParams = -32602,
        InternalError = -32603,
    };

    int code = InternalError;
    QString message;
    QJsonValue data = QJsonValue::Undefined;
};

struct RpcRequest {
    QJsonValue id;
    QString method;
    QJsonObject params;
};

/// A JSON-RPC 2.0 server on standard input and output. Each request is answered once, in any order.
class RpcServer : public QObject {
public:
    explicit RpcServer(std::unique_ptr<Framing> framing);
    ~RpcServer() override;

    /// Returns after stop(), or once the input has ended and all requests are answered.
    void serve();

protected:
    /// It leads to respond() or respondLater(), now or afterwards, or else throws RpcError.
    virtual void handleRequest(const RpcRequest& request) = 0;
    virtual void handleNotification(const QString& method, const QJsonObject& params) = 0;

    /// These do nothing for a request that has been answered or dropped.
    void respond(const QJsonValue& id, const QJsonValue& result);
    void refuse(const QJsonValue& id, const RpcError& error);
    /// `work` runs on another thread, and may throw. It captures only values, and the server only to call notify().
    void respondLater(const QJsonValue& id, std::function<QJsonValue(const Progress&)> work,
                      Progress::Callback report = {});
    /// Cancels a request's work, and sends no response.
    void drop(const QJsonValue& id);

    /// Any thread may call it.
    void notify(const QString& method, const QJsonObject& params);
    /// Sends a request. `granted` is called unless the client answers with an error.
    void ask(const QString& method, const QJsonObject& params, std::function<void()> granted);
    void stop() { m_loop.quit(); }

    [[noreturn]] static void throwUnknownMethod(const QString& method);

private:
    void readInput();
    void receive(const QByteArray& bytes);
    void dispatch(const QJsonObject& message);
    /// Returns whether the request was still open.
    bool close(const QJsonValue& id);
    void sendError(const QJsonValue& id, const RpcError& error);
    void send(QJsonObject message);

    std::unique_ptr<Framing> m_framing;
    QEventLoop m_loop;
    QSocketNotifier m_input;
    std::mutex m_outputMutex;
    std::vector<std::pair<QJsonValue, std::stop_source>> m_open;
    std::map<int, std::function<void()>> m_asked;
    int m_lastAsked = 0;
    /// Unlike the workspace's jobs, these threads keep their priority, since a user is waiting for them.
    QThreadPool m_workers;
};

} // namespace tl::servers
