#include "cli/server_client.h"
#include "support/testing.h"

#include <QDir>

using namespace tl;
using namespace tl::testing;

class McpTest : public QObject {
    Q_OBJECT

    Scratch m_files;
    std::optional<ServerClient> m_server;

    QJsonValue call(const QString& tool, const QJsonObject& arguments)
    {
        return m_server->request("tools/call", {{"name", tool}, {"arguments", arguments}})["result"];
    }

    QJsonValue answerOf(const QString& tool, const QJsonObject& arguments)
    {
        return call(tool, arguments)["structuredContent"];
    }

    /// Empty if the call succeeds.
    QString refusalOf(const QString& tool, const QJsonObject& arguments)
    {
        const QJsonValue result = call(tool, arguments);
        return result["isError"].toBool() ? result["content"][0]["text"].toString() : QString();
    }

private slots:
    void initTestCase()
    {
        runCli({"sample", m_files.path("suite")});
        m_server.emplace(QStringList{"mcp"}, m_files.path("suite"));
    }

    void cleanupTestCase()
    {
        const int last =
            m_server->ask("tools/call", {{"name", "recommend"}, {"arguments", QJsonObject{{"step", "Ship it"}}}});
        QCOMPARE(m_server->finish(), 0);
        QVERIFY(m_server->responseTo(last)["result"].isObject());
    }

    void agreesOnARevision()
    {
        const auto agreed = [&](const QString& asked) {
            return m_server->request("initialize", {{"protocolVersion", asked}})["result"]["protocolVersion"]
                .toString();
        };
        QCOMPARE(agreed("2024-11-05"), "2024-11-05");
        QCOMPARE(agreed("1999-01-01"), "2025-11-25");
        QCOMPARE(m_server->request("ping")["result"], QJsonValue(QJsonObject()));

        const auto named = [](const QString& revision) {
            return QJsonObject{{"_meta", QJsonObject{{"io.modelcontextprotocol/protocolVersion", revision}}}};
        };
        QCOMPARE(m_server->request("server/discover", named("2026-07-28"))["result"]["supportedVersions"][0].toString(),
                 "2026-07-28");
        QCOMPARE(m_server->request("tools/list", named("1999-01-01"))["error"]["code"].toInt(), -32022);
        const QJsonValue listed = m_server->request("tools/list", named("2026-07-28"))["result"];
        QCOMPARE(listed["resultType"].toString(), "complete");
        QStringList names;
        for (const QJsonValue tool : listed["tools"].toArray())
            names << tool["name"].toString();
        QCOMPARE(names.join(' '), "recommend draft describe diagnose");
    }

    void recommendsAndDescribes()
    {
        const QJsonValue result = call(
            "recommend", {{"step", "Cancel the order"}, {"previous", QJsonArray{"Place a sales order"}}, {"top", 2}});
        const QJsonValue answer = result["structuredContent"];
        QCOMPARE(QJsonDocument::fromJson(result["content"][0]["text"].toString().toUtf8()).object(), answer.toObject());
        QCOMPARE(answer["results"].toArray().size(), 2);
        QCOMPARE(answer["results"][0]["function"].toString(), "sales.cancel_sales_order");
        QVERIFY(answer["results"][0]["place"].toString().startsWith("tests/library/sales.py:"));

        const QJsonValue described = answerOf("describe", {{"function", "cancel_sales_order"}});
        QCOMPARE(described["parameters"][0]["name"].toString(), "order");
        QVERIFY(described["examples"][0]["code"].toString().contains("cancel_sales_order("));
        QVERIFY(refusalOf("describe", {{"function", "cancel_order"}}).contains("sales.cancel_sales_order"));
    }

    void knowsAFunctionThatWasJustWritten()
    {
        m_files.write("suite/tests/library/forklifts.py", "def charge_forklift(name):\n    'Charges a forklift.'\n");
        QCOMPARE(answerOf("describe", {{"function", "charge_forklift"}})["description"].toString(),
                 "Charges a forklift.");
    }

    void writesADraftOnlyWhereItIsAsked()
    {
        QJsonObject arguments{{"title", "New product"}, {"steps", QJsonArray{"Create a product"}}};
        const QJsonValue shown = answerOf("draft", arguments);
        QVERIFY(shown["code"].toString().contains("create_product("));
        QCOMPARE(shown["steps"][0]["functions"][0].toString(), "products.create_product");
        QVERIFY(!QFile::exists(m_files.path("suite/" + shown["file"].toString())));

        arguments["path"] = "tests/test_drafted.py";
        const QString code = answerOf("draft", arguments)["code"].toString();
        QCOMPARE(contentOf(m_files.path("suite/tests/test_drafted.py")), code.toUtf8());
        m_files.write("suite/tests/test_drafted.py", "# mine\n");
        QVERIFY(refusalOf("draft", arguments).contains("never overwrites"));
        QCOMPARE(contentOf(m_files.path("suite/tests/test_drafted.py")), "# mine\n");

        QFile::link(m_files.path(), m_files.path("suite/up"));
        for (const QString& outside : {u"../test_out.py"_s, u"up/test_out.py"_s, m_files.path("test_out.py")}) {
            arguments["path"] = outside;
            QVERIFY(refusalOf("draft", arguments).contains("only inside the suite"));
        }
        QVERIFY(!QFile::exists(m_files.path("test_out.py")));
        QFile::remove(m_files.path("suite/up"));
    }

    void diagnosesWithTheSuitesOwnCommand()
    {
        QVERIFY(refusalOf("diagnose", {{"command", "touch made"}}).contains("no argument 'command'"));
        const QJsonValue answer = m_server->request(
            "tools/call", {{"name", "diagnose"},
                           {"arguments", QJsonObject{{"budget", 0}}},
                           {"_meta", QJsonObject{{"progressToken", "p"}}}})["result"]["structuredContent"];
        QVERIFY(answer["command"].toString().contains("pytest"));
        QVERIFY(answer["failed"].toInt() > 0 && answer["passed"].toInt() > 0);
        QVERIFY(answer["causes"][0]["suspects"][0]["place"].toString().startsWith("depot/"));
        QVERIFY(
            m_server->next([](const QJsonValue& sent) { return sent["params"]["progressToken"] == "p"; }).isObject());
    }

    void saysWhatIsWrongWithArguments()
    {
        QVERIFY(refusalOf("recommend", {}).contains("'step' is missing"));
        QVERIFY(refusalOf("recommend", {{"step", 7}}).contains("'step'"));
        QVERIFY(refusalOf("recommend", {{"step", "Ship"}, {"top", 0}}).contains("from 1 to 20"));
        QVERIFY(refusalOf("recommend", {{"step", QString(3000, 'a')}}).contains("at most 2000"));
        QVERIFY(refusalOf("draft", {{"steps", QJsonArray()}}).contains("'steps'"));
        QCOMPARE(m_server->request("tools/call", {{"name", "deploy"}})["error"]["code"].toInt(), -32602);
        QCOMPARE(m_server->request("prompts/list")["error"]["code"].toInt(), -32601);
    }

    void outlivesABadMessage()
    {
        for (const auto& [bytes, code] : {std::pair(QByteArray("{\"id\""), -32700),
                                          {"[]", -32600},
                                          {"{\"id\": {}}", -32600},
                                          {QByteArray(17 << 20, 'x'), -32600}}) {
            m_server->writeMessage(bytes);
            QCOMPARE(m_server->responseTo(QJsonValue::Null)["error"]["code"].toInt(), code);
            QVERIFY(m_server->request("ping")["result"].isObject());
        }
    }
};

TL_TEST(McpTest)
#include "mcp_test.moc"
