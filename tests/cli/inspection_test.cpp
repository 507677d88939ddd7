#include "support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace tl;
using namespace tl::testing;

class InspectionTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_files.write("suite/util/retry.py", "def retry_port(): 'Opens a port again.'");
        m_files.write("suite/net.py", "def open_port(): 'Opens a port.'\ndef shut_port(): 'Shuts a port.'");
        m_files.write("suite/test_a.py",
                      "import net\nfrom util.retry import *\ndef test_port(x):\n step('Open the port')\n"
                      " net.open_port()\n retry_port()\n step('Sing')\n x.sing_aloud()");
        m_files.write("suite/more/PortTest.cs", "class PortTest {}");
        m_imported = runCli({"import", project(), m_files.path("suite"), "--json"});
    }

    void namesTheLanguages()
    {
        const QJsonValue source = m_imported.json()["sources"][0];
        QCOMPARE(source["languages"][0]["files"].toInt(), 3);
        QCOMPARE(source["unreadLanguages"][0]["example"].toString(), "more/PortTest.cs");
        QVERIFY(m_imported.err.contains("not read: C# (1 file)"));
    }

    void listsWhatWasUnderstood()
    {
        const QJsonDocument found = runCli({"inspect", project(), "--json"}).json();
        QCOMPARE(found["tests"][0]["steps"].toInt(), 2);
        QCOMPARE(found["unresolved"][0]["call"].toString(), "x.sing_aloud");
        QCOMPARE(found["unresolved"][0]["line"].toInt(), 8);
        const QByteArray unlinked = runCli({"inspect", project(), "--list", "unlinked"}).out;
        QVERIFY(unlinked.contains("test_a.py:7") && !unlinked.contains("Open the port"));
    }

    void neverSuggestsPlumbing()
    {
        QCOMPARE(runCli({"plumbing", project(), m_files.path("suite/util"), "net.shut_port"}).status, 0);
        QCOMPARE(answers(), QStringList{"net.open_port"});
        QCOMPARE(runCli({"plumbing", project(), "--remove", "net.shut_port", "--json"}).json().array().size(), 1);
        QCOMPARE(answers(), QStringList({"net.open_port", "net.shut_port"}));
        QCOMPARE(runCli({"plumbing", project(), "nothing"}).status, 1);
    }

    void copiesACallWithItsOwnReceiver()
    {
        const QString history = m_files.write("history.csv", "step,functions,code\nStop it,Fan.stop,fan1.stop()\n"
                                                             "Stop it,Pump.stop,pump1.stop()\n");
        runCli({"import", m_files.path("b.testloom"), history});
        const QString script = m_files.write("case.txt", "Stop the pump");
        QVERIFY(runCli({"recommend", m_files.path("b.testloom"), "--case", script, "--script"})
                    .out.contains("pump1.stop()"));
    }

private:
    QString project() const { return m_files.path("a.testloom"); }

    QStringList answers() const
    {
        QStringList names;
        for (const auto& result :
             runCli({"recommend", project(), "Open a port again", "--json"}).json()["results"].toArray())
            names.append(result.toObject()["function"].toString());
        return names;
    }

    Scratch m_files;
    CliResult m_imported;
};

TL_TEST(InspectionTest)
#include "inspection_test.moc"
