#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

class ImportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void reportsWhatWasRead()
    {
        const Scratch files;
        files.write("team/manual.md", "# Ports\nA port opens.");
        files.write("team/steps.csv", "case;step;functions\nt;Open it;open\n");
        const CliResult result = runCli({"import", files.path("p.testloom"), files.path("team"), "--json"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json()["sources"][0]["documents"].toInt(), 1);
        QCOMPARE(result.json()["sources"][0]["steps"].toInt(), 1);
        QCOMPARE(result.json()["warnings"][0]["line"].toInt(), 2);
        QVERIFY(result.err.contains("steps.csv:2: "));
    }

    void readsEveryKindOfTextWithNoDisplay()
    {
        const Scratch files;
        const QString seeds = sourcePath("tests/parsers/seeds");
        QCOMPARE(runCli({"import", files.path("p"), seeds + "/code", seeds + "/corpus"}).status, 0);
        QVERIFY(runCli({"export", files.path("p"), "functions"}).out.contains("Closes port."));
    }

    void savesOptionsUntilReset()
    {
        const Scratch files;
        const QStringList import{"import", files.path("p.testloom"),
                                 files.write("a.csv", "Nr,Was\n1,\xb6\xcb\xbf\xda\n")};
        const CliResult refused = runCli(import);
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("a.csv:2: ") && refused.err.contains("--encoding"));
        QVERIFY(!QFile::exists(files.path("p.testloom")));

        QCOMPARE(runCli(import + QStringList{"--encoding", "gbk", "--column", "step=Was"}).status, 0);
        QVERIFY(runCli(import).out.contains("1 step"));
        QCOMPARE(runCli(import + QStringList{"--reset"}).status, 1);
    }

    void tellsBadUsageFromBadInput()
    {
        const Scratch files;
        const QString project = files.path("p.testloom");
        QCOMPARE(runCli({"import", project}).status, 2);
        QCOMPARE(runCli({"import", project, files.path(), "--as", "poems"}).status, 2);
        QCOMPARE(runCli({"import", project, files.path(), "--encoding", "klingon"}).status, 2);
        QCOMPARE(runCli({"import", project, files.path("missing")}).status, 1);
    }
};

TL_TEST(ImportCommandTest)
#include "import_command_test.moc"
