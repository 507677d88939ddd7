#include "cli/server_client.h"
#include "support/testing.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

using namespace tl;
using namespace tl::testing;

namespace {

/// A suite with the same two functions in each language.
void writePortSuite(const Scratch& files)
{
    files.write("lib/ports.py",
                "def open_port(number):\n    'Opens a *port*.'\n\ndef reboot_router():\n    'Reboots the router.'\n");
    files.write("test_old.py", "from allure import step\nfrom lib.ports import open_port, reboot_router\n\n"
                               "def test_a():\n    with step('Open port 80'):\n        open_port(80)\n"
                               "    with step('Reboot the router'):\n        reboot_router()\n\n"
                               "def test_b():\n    with step('Open port 22'):\n        open_port(22)\n"
                               "    with step(\"Reboot the lab's router\"):\n        reboot_router()\n"
                               "    with step('Reboot the router'):\n        reboot_router()\n");
    files.write(
        "features/steps/lamp.py",
        "from behave import given\n\n@given('a lamp of {watts:d} watts')\ndef lamp(context, watts):\n    pass\n");
    files.write("features/lamp.feature", "Feature: Lamps\n  Scenario: Bright\n    Given a lamp of 60 watts\n");
    files.write("doors.resource",
                "*** Keywords ***\nLock Front Door\n    [Documentation]    Locks the front door.\n    Log    locked\n");
    files.write("doors.robot", "*** Settings ***\nResource    doors.resource\n\n*** Test Cases ***\nNight\n    # Lock "
                               "the front door\n    Lock Front Door\n");
}

QString afterEdits(QString text, const QJsonArray& edits)
{
    const auto offsetOf = [lines = text.split('\n')](const QJsonValue& position) {
        const int line = position["line"].toInt();
        return lines.mid(0, line).join("").size() + line + position["character"].toInt();
    };
    QList<QJsonValue> lastFirst(edits.begin(), edits.end());
    std::ranges::stable_sort(lastFirst, {}, [&](const QJsonValue& edit) { return offsetOf(edit["range"]["start"]); });
    std::ranges::reverse(lastFirst);
    for (const QJsonValue& edit : lastFirst) {
        const qsizetype start = offsetOf(edit["range"]["start"]);
        text.replace(start, offsetOf(edit["range"]["end"]) - start, edit["newText"].toString());
    }
    return text;
}

/// The text after the first completion has been accepted; empty if there is none.
QString completed(EditorClient& editor)
{
    const QJsonValue item = editor.atCursor("completion")["items"][0];
    return item.isObject() ? afterEdits(editor.text(), item["additionalTextEdits"].toArray() << item["textEdit"])
                           : QString();
}

QString afterAction(const EditorClient& editor, const QJsonValue& action)
{
    return afterEdits(editor.text(), action["edit"]["changes"][editor.uri()].toArray());
}

/// The next diagnostics of a file that has some, or that has none.
QJsonArray diagnosticsOf(ServerClient& editor, const QString& ending, bool hasAny = true)
{
    const QJsonValue message = editor.next([&](const QJsonValue& sent) {
        return sent["params"]["uri"].toString().endsWith(ending) &&
               sent["params"]["diagnostics"].toArray().isEmpty() != hasAny;
    });
    return message.isObject() ? message["params"]["diagnostics"].toArray() : QJsonArray{"none came"};
}

} // namespace

class LspTest : public QObject {
    Q_OBJECT

    Scratch m_files;
    std::optional<EditorClient> m_editor;

private slots:
    void initTestCase()
    {
        writePortSuite(m_files);
        m_editor.emplace(m_files.path());
    }

    void cleanupTestCase()
    {
        QVERIFY(m_editor->request("shutdown")["result"].isNull());
        QCOMPARE(m_editor->request("textDocument/hover")["error"]["code"].toInt(), -32600);
        m_editor->notify("exit");
        QCOMPARE(m_editor->finish(), 0);
        QVERIFY(QDir(m_files.path()).entryList({"*.testloom"}).isEmpty());
        QVERIFY(!QDir(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/testloom/indexes")
                     .isEmpty());
    }

    void completesAnEmptyStep_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const QString with = "    with step('Open port 443'):\n";
        const QString call = "        open_port(443)\n";
        QTest::newRow("blank") << with + "        ¦\n" << with + call;
        QTest::newRow("not indented") << with + "¦\n" << with + call;
        QTest::newRow("begun") << with + "        open_¦\n" << with + call;
        QTest::newRow("above pass") << with + "        ¦\n        pass\n" << with + call;
        QTest::newRow("below pass") << with + "        pass\n        ¦\n" << with + call;
        QTest::newRow("comment") << "    # 1. Open port 443\n    ¦\n"
                                 << "    # 1. Open port 443\n    open_port(443)\n";
        QTest::newRow("broken elsewhere") << with + "        ¦\n    x = (1,\n" << with + call + "    x = (1,\n";
    }

    void completesAnEmptyStep()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        m_editor->type(m_files.path("test_new.py"), "from allure import step\n\ndef test_new():\n" + before);
        const QString text = completed(*m_editor);
        QCOMPARE(text.section("def test_new():\n", 1), after);
        QVERIFY2(text.contains("from lib.ports import open_port\n"), qPrintable(text));
    }

    void offersNothingElsewhere_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("step with code") << "def test_x():\n    with step('Open port 1'):\n        go()\n        ¦\n";
        QTest::newRow("no test") << "def helper():\n    # Open port 1\n    ¦\n";
        QTest::newRow("docstring") << "def test_x():\n    '''\n    # Open port 1\n    ¦\n    '''\n";
        QTest::newRow("other string") << "def test_x():\n    print('Open¦')\n";
        QTest::newRow("note") << "def test_x():\n    # TODO open port 1\n    ¦\n";
        QTest::newRow("empty") << "¦";
    }

    void offersNothingElsewhere()
    {
        QFETCH(QString, text);
        m_editor->type(m_files.path("test_new.py"), text);
        QCOMPARE(m_editor->atCursor("completion")["items"], QJsonValue(QJsonArray()));
    }

    void completesAWording_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("line");
        QTest::newRow("most used") << "test_new.py"
                                   << "def test_x():\n    with step('Reb¦'):"
                                   << "    with step('Reboot the router'):";
        QTest::newRow("quote") << "test_new.py"
                               << "def test_x():\n    step('lab rou¦"
                               << "    step('Reboot the lab\\'s router";
        QTest::newRow("comment") << "test_new.py"
                                 << "def test_x():\n    # 2. Reb¦"
                                 << "    # 2. Reboot the router";
        QTest::newRow("gherkin") << "a.feature"
                                 << "Feature: A\n Scenario: B\n  And ¦"
                                 << "  And a lamp of 60 watts";
        QTest::newRow("robot") << "a.robot"
                               << "*** Test Cases ***\nA\n    ${x}=    front¦"
                               << "    ${x}=    Lock Front Door";
    }

    void completesAWording()
    {
        QFETCH(QString, file);
        QFETCH(QString, before);
        QFETCH(QString, line);
        m_editor->type(m_files.path(file), before);
        QCOMPARE(completed(*m_editor).section('\n', -1), line);
    }

    void hoversOnAStepOfAnyForm_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::newRow("wrapped")
            << "a.py"
            << "def test_x(\n    a,\n):\n    with allure.step(\n        'Reboot '\n        'the ¦router'\n    ):";
        QTest::newRow("numbered") << "a.py"
                                  << "def test_x():\n    log.info(f'Step 2: ¦Reboot the router')";
        QTest::newRow("playwright") << "a.spec.ts"
                                    << "test('x', async () => {\n  await test.step(`Reboot¦ the router`, async () => {";
        QTest::newRow("ginkgo")
            << "a_test.go"
            << "var _ = Describe(\"x\", func() {\n\tIt(\"y\", func() {\n\t\tBy(\"Reboot¦ the router\")";
        QTest::newRow("junit") << "ATest.java"
                               << "class A {\n  @Test\n  void x() {\n    // Reboot the¦\n    // router now\n  }\n}";
        QTest::newRow("ruby") << "a_spec.rb"
                              << "it 'x' do\n  step 'Reboot¦ the router' do\n  end\nend";
        QTest::newRow("robot") << "a.robot"
                               << "*** Test Cases ***\nA\n    When reboot¦ the router";
        QTest::newRow("gherkin") << "a.feature"
                                 << "# language: fr\nFonctionnalité: A\n Scénario: B\n  Soit reboot¦ the router";
    }

    void hoversOnAStepOfAnyForm()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        m_editor->type(m_files.path(file), text);
        const QString first = m_editor->atCursor("hover")["contents"]["value"].toString().section("\n\n", 1, 1);
        QVERIFY2(first.startsWith("1. ports.reboot_router ") && first.contains("lib/ports.py:4") && first.contains("→"),
                 qPrintable(first));
    }

    void implementsOneStepOrAll()
    {
        const QString head = "def test_new():\r\n    # Open port 8\r\n";
        m_editor->type(m_files.path("test_new.py"),
                       "def test_new():\r\n    # Open¦ port 8\r\n    # Reboot the router\r\n    pass\r\n");
        const QJsonArray actions = m_editor->atCursor("codeAction").toArray();
        QVERIFY(actions.size() >= 2);
        QCOMPARE(actions[0]["title"].toString(), "Implement the step with ports.open_port");
        QVERIFY(afterAction(*m_editor, actions[0])
                    .endsWith(head + "    open_port(8)\r\n    # Reboot the router\r\n    pass\r\n"));
        const QString all = afterAction(*m_editor, actions.last());
        QVERIFY2(all.endsWith(head + "    open_port(8)\r\n    # Reboot the router\r\n    reboot_router()\r\n"),
                 qPrintable(all));
        QCOMPARE(all.count("open_port"), 2);
        QCOMPARE(all.count("reboot_router"), 2);
    }

    void implementsAStepInItsOpenLine()
    {
        m_editor->type(m_files.path("test_new.py"),
                       "def test_new():\n    # Open¦ port 8\n    \n\n    # Reboot the router\n");
        const QString text = afterAction(*m_editor, m_editor->atCursor("codeAction").toArray().first());
        QVERIFY2(text.endsWith("port 8\n    open_port(8)\n\n    # Reboot the router\n"), qPrintable(text));
    }

    void usesWhatTheEditorCanDo()
    {
        const QByteArray abilities = R"({"textDocument": {"hover": {"contentFormat": ["markdown"]},
            "codeAction": {"dataSupport": true, "resolveSupport": {"properties": ["edit"]}}}})";
        EditorClient editor(m_files.path(), QJsonDocument::fromJson(abilities).object());
        editor.type(m_files.path("test_new.py"),
                    "def test_new():\n    step('Open¦ port 8')\n    step('Open port 9')\n");
        QVERIFY(editor.atCursor("hover")["contents"]["value"].toString().contains("Opens a \\*port\\*."));
        const QJsonObject all = editor.atCursor("codeAction").toArray().last().toObject();
        QVERIFY(!all.contains("edit"));
        QVERIFY(afterAction(editor, editor.request("codeAction/resolve", all)["result"])
                    .endsWith("9')\n    open_port(9)\n"));
        editor.type(m_files.path("test_new.py"), "");
        QCOMPARE(editor.request("codeAction/resolve", all)["error"]["code"].toInt(), -32801);
        editor.request("shutdown");
    }

    void marksUndefinedStepsAndFollowsTheFiles()
    {
        m_editor->type(
            m_files.path("features/new.feature"),
            "Feature: A\n  Scenario Outline: B\n    Given a lamp of <w> watts\n    And a candle\n    And a candle\n"
            "    Examples:\n      | w |\n      | 5 |\n");
        const QJsonArray found = diagnosticsOf(*m_editor, "new.feature");
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[1]["range"]["start"]["line"].toInt(), 4);
        QCOMPARE(found[1]["message"].toString(), "No definition matches the step “a candle”.");
        m_files.write("features/steps/candle.py",
                      "from behave import given\n\n@given('a candle')\ndef candle(context):\n    pass\n");
        QCOMPARE(diagnosticsOf(*m_editor, "new.feature", false), QJsonArray());
    }

    void marksWhatTheLatestRunFound()
    {
        const Scratch files;
        const QByteArray source = "def fee(days):\n    if days > 3:\n        return days * 3\n    return 0\n";
        files.write("fees.py", source);
        files.write("test_fees.py", "from fees import fee\ndef test_late():\n    assert fee(5) == 10\n"
                                    "def test_weak():\n    fee(6)\ndef test_early():\n    assert fee(1) == 0\n");
        runCli({"import", files.path("fees.testloom"), files.path()});
        EditorClient editor(files.path());
        editor.next([](const QJsonValue& sent) { return sent["method"] == "window/logMessage"; });
        QCOMPARE(runCli({"diagnose", files.path(), "--project", files.path("fees.testloom"), "--budget", "0"}).status,
                 0);
        const auto firstOf = [&](const QString& file) {
            const QJsonValue first = diagnosticsOf(editor, file).first();
            return first["code"].toString() + ' ' + QString::number(first["range"]["start"]["line"].toInt());
        };
        QCOMPARE(firstOf("/fees.py"), "suspicious-line 2");
        QCOMPARE(firstOf("/test_fees.py"), "weak-test 3");

        editor.type(files.path("fees.py"), "\n\n" + QString::fromUtf8(source));
        QCOMPARE(firstOf("/fees.py"), "suspicious-line 4");
        editor.type(files.path("fees.py"), "");
        QCOMPARE(diagnosticsOf(editor, "/fees.py", false), QJsonArray());
        editor.request("shutdown");
    }

    void outlivesABadMessage_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("code");
        const auto framed = [](const QByteArray& body) -> QByteArray {
            return "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
        };
        QTest::newRow("no JSON") << framed("{\"id\": 1,") << -32700;
        QTest::newRow("no UTF-8") << framed("{\"a\": \"\xff\"}") << -32700;
        QTest::newRow("nested") << framed(QByteArray(100'000, '[')) << -32700;
        QTest::newRow("a number") << framed("7") << -32600;
        QTest::newRow("no method") << framed("{\"jsonrpc\": \"2.0\"}") << -32600;
        QTest::newRow("no length") << QByteArray("Content-Type: x\r\n\r\n{}") << -32700;
        QTest::newRow("negative length") << QByteArray("Content-Length: -2\r\n\r\n{}") << -32700;
        QTest::newRow("no header") << QByteArray(5000, 'x') << -32700;
        QTest::newRow("oversized") << framed(QByteArray(17 << 20, ' ')) << -32600;
        QTest::newRow("length alone") << QByteArray("Content-Length: 99999999999999999999999\r\n\r\n") << -32600;
    }

    void outlivesABadMessage()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, code);
        m_editor->writeBytes(bytes);
        QCOMPARE(m_editor->request("textDocument/hover")["error"]["code"].toInt(), -32602);
        QCOMPARE(m_editor->responseTo(QJsonValue::Null)["error"]["code"].toInt(), code);
    }

    void keepsToTheLifeCycle()
    {
        ServerClient server({"lsp", "--stdio"}, "/");
        QCOMPARE(server.request("shutdown")["error"]["code"].toInt(), -32002);
        QVERIFY(server.request("initialize")["result"]["capabilities"]["hoverProvider"].toBool());
        QCOMPARE(server.request("initialize")["error"]["code"].toInt(), -32600);
        QCOMPARE(server.request("textDocument/rename")["error"]["code"].toInt(), -32601);
        const QJsonValue shown =
            server.next([](const QJsonValue& sent) { return sent["method"] == "window/showMessage"; });
        QVERIFY(shown["params"]["message"].toString().contains("too wide to index"));
        server.notify("exit");
        QCOMPARE(server.finish(), 1);
        QCOMPARE(runCli({"lsp", m_files.path("missing.testloom")}).status, 1);
    }
};

TL_TEST(LspTest)
#include "lsp_test.moc"
