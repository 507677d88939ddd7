#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

class TextInputTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandTakesAnEncoding()
    {
        const Scratch files;
        const QString project = files.path("p.testloom");
        runCli({"import", project, files.write("f.csv", "name,description\norder_coffee,Order a café\n")});
        const QString queries = files.write("q.jsonl", "{\"step\": \"caf\xe9\", \"functions\": [\"order_coffee\"]}\n");
        for (const QStringList& command :
             QList<QStringList>{{"review", project, "--from", files.write("r.csv", "term,state\ncaf\xe9,accepted\n")},
                                {"recommend", project, "--case", files.write("case.txt", "caf\xe9\n")},
                                {"recommend", project, "--batch", queries},
                                {"evaluate", project, "--queries", queries}}) {
            QVERIFY(runCli(command).err.contains("--encoding"));
            QCOMPARE(runCli(command + QStringList{"--encoding", "windows-1252"}).status, 0);
        }
        QVERIFY(runCli({"export", project, "concepts"}).out.contains("café,accepted"));
    }

    void namesFromATableStayNamesInAScript_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QByteArray>("call");
        QTest::newRow("spaces and keywords") << "mail.send,port name|time-out|from|2nd,python"_ba
                                             << "mail.send(port_name, time_out, from_, _2nd)"_ba;
        QTest::newRow("code") << "\"a-b.send()\nexit\",x); exit(,python"_ba
                              << "a_b.send_exit(x, exit)"_ba;
        QTest::newRow("Ruby") << "MailBox.send?,end,ruby"_ba
                              << "@mail_box.send?(end_)"_ba;
        QTest::newRow("Go") << "Map.Send,type,go"_ba
                            << "map_.Send(type_)"_ba;
        QTest::newRow("Robot") << "\"Send  It\nFail\",to  all,robot"_ba
                               << "Send It Fail    ${to all}"_ba;
    }

    void namesFromATableStayNamesInAScript()
    {
        QFETCH(QByteArray, row);
        QFETCH(QByteArray, call);
        const Scratch files;
        const QString project = files.path("p.testloom");
        runCli({"import", project, files.write("f.csv", "name,parameters,language\n" + row + '\n')});
        const QByteArray script =
            runCli({"recommend", project, "--case", files.write("case.txt", "send"), "--script"}).out;
        QCOMPARE(script.mid(script.indexOf('\n')).trimmed(), call);
    }
};

TL_TEST(TextInputTest)
#include "text_input_test.moc"
