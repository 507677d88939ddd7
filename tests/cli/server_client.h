#pragma once

#include "core/base/tr.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QUrl>

#include <functional>

namespace tl::testing {

/// Runs `testloom-cli lsp` or `testloom-cli mcp`, and speaks JSON-RPC with it.
class ServerClient {
public:
    using Test = std::function<bool(const QJsonValue&)>;

    ServerClient(const QStringList& arguments, const QString& folder) : m_hasHeaders(arguments.first() == u"lsp")
    {
        m_process.setWorkingDirectory(folder);
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(QCoreApplication::applicationDirPath() + u"/testloom-cli"_s, arguments);
    }

    ~ServerClient() { finish(); }

    /// Ends the server's input, and returns its exit status.
    int finish()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished(patience);
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }

    void writeBytes(const QByteArray& bytes)
    {
        m_process.write(bytes);
        while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten(patience)) {
        }
    }

    void writeMessage(const QByteArray& body)
    {
        writeBytes(m_hasHeaders ? "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body
                                : body + '\n');
    }

    void notify(const QString& method, const QJsonObject& params = {})
    {
        send({{"method", method}, {"params", params}});
    }

    /// Returns the request's id.
    int ask(const QString& method, const QJsonObject& params = {})
    {
        send({{"id", ++m_lastId}, {"method", method}, {"params", params}});
        return m_lastId;
    }

    QJsonValue responseTo(const QJsonValue& id)
    {
        return next(
            [&](const QJsonValue& message) { return message[u"id"] == id && message[u"method"].isUndefined(); });
    }

    QJsonValue request(const QString& method, const QJsonObject& params = {})
    {
        return responseTo(ask(method, params));
    }

    /// Takes the first message that passes the test, and keeps the others. Undefined if none comes.
    QJsonValue next(const Test& passes)
    {
        const QDeadlineTimer deadline(patience);
        for (qsizetype seen = 0;; ++seen) {
            while (seen == m_inbox.size() && !readMessage()) {
                if (!m_process.waitForReadyRead(int(deadline.remainingTime())))
                    return QJsonValue::Undefined;
            }
            if (passes(m_inbox[seen]))
                return m_inbox.takeAt(seen);
        }
    }

private:
    static constexpr int patience = 120'000;

    void send(QJsonObject message)
    {
        message[u"jsonrpc"] = u"2.0"_s;
        writeMessage(QJsonDocument(message).toJson(QJsonDocument::Compact));
    }

    bool readMessage()
    {
        m_received += m_process.readAllStandardOutput();
        const qsizetype mark = m_received.indexOf(m_hasHeaders ? "\r\n\r\n" : "\n");
        if (mark < 0)
            return false;
        const qsizetype start = m_hasHeaders ? mark + 4 : 0;
        const qsizetype length = m_hasHeaders ? m_received.first(mark).split(' ').last().toInt() : mark + 1;
        if (m_received.size() < start + length)
            return false;
        m_inbox << QJsonDocument::fromJson(m_received.sliced(start, length)).object();
        m_received.remove(0, start + length);
        return true;
    }

    bool m_hasHeaders;
    QProcess m_process;
    QByteArray m_received;
    QList<QJsonValue> m_inbox;
    int m_lastId = 0;
};

/// An editor that has one file open.
class EditorClient : public ServerClient {
public:
    explicit EditorClient(const QString& folder, const QJsonObject& capabilities = {},
                          const QStringList& arguments = {})
        : ServerClient(QStringList(u"lsp"_s) + arguments, u"/"_s)
    {
        request(u"initialize"_s, {{"rootUri", uriOf(folder)}, {"capabilities", capabilities}});
        notify(u"initialized"_s);
    }

    static QString uriOf(const QString& path) { return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded); }

    /// Opens or changes a file. A "¦" in the text stands for the cursor.
    void type(const QString& path, QString text)
    {
        const QString before = text.section(u'¦', 0, 0);
        m_cursor = {{"line", before.count(u'\n')}, {"character", before.size() - before.lastIndexOf(u'\n') - 1}};
        m_text = text.remove(u'¦');
        const bool isOpen = std::exchange(m_uri, uriOf(path)) == uriOf(path);
        QJsonObject document{{"uri", m_uri}, {"version", ++m_version}};
        if (isOpen) {
            notify(u"textDocument/didChange"_s,
                   {{"textDocument", document}, {"contentChanges", QJsonArray{QJsonObject{{"text", m_text}}}}});
        } else {
            document[u"text"] = m_text;
            notify(u"textDocument/didOpen"_s, {{"textDocument", document}});
        }
    }

    /// The result of a request about the cursor's place.
    QJsonValue atCursor(const QString& feature)
    {
        return request(u"textDocument/"_s + feature,
                       {{"textDocument", QJsonObject{{"uri", m_uri}}},
                        {"position", m_cursor},
                        {"range", QJsonObject{{"start", m_cursor}, {"end", m_cursor}}}})[u"result"];
    }

    const QString& uri() const { return m_uri; }
    const QString& text() const { return m_text; }

private:
    QString m_uri;
    QString m_text;
    QJsonObject m_cursor;
    int m_version = 0;
};

} // namespace tl::testing
