#include "coverage/reading.h"
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

using namespace tl;
using namespace tl::testing;

namespace {

// In both programs, line 5 should take a tenth off. The test "weak" runs it, and checks too little to notice.

const QByteArray pythonProgram = "def price(amount, member):\n    if amount < 0:\n        return 0\n    if member:\n"
                                 "        amount -= 1\n    return amount\n";
const QByteArray pythonTests = "import pytest\nfrom shop import price\n"
                               "@pytest.mark.parametrize('amount', [5, 50], ids=['a|run', 'b::c'])\n"
                               "def test_guest(amount): assert price(amount, False) == amount\n"
                               "def test_negative(): assert price(-1, True) == 0\n"
                               "def test_member(): assert price(100, True) == 90\n"
                               "def test_weak(): assert price(100, True) < 100\n"
                               "@pytest.mark.skip\ndef test_later(): pass\n";

const QByteArray cppProgram = "int price(int amount, bool member) {\n  if (amount < 0)\n    return 0;\n  if (member)\n"
                              "    amount -= 1;\n  return amount;\n}\n";
const QByteArray cppTests =
    "int price(int, bool);\nint main(int, char** words) {\n  switch (words[1][0]) {\n"
    "  case 'g': return price(50, false) != 50;\n  case 'n': return price(-1, true) != 0;\n"
    "  case 'm': return price(100, true) != 90;\n  default: return price(100, true) >= 100;\n  }\n}\n";

int runIn(const QString& folder, const QString& command)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.startCommand(command);
    return process.waitForFinished(-1) ? process.exitCode() : -1;
}

/// "file:line rank, the tests that are surely CC"
QString findingsOf(const QStringList& paths)
{
    const CliResult result = runCli(QStringList{"localize", "--json"} + paths);
    const QJsonValue top = result.json()["lines"][0];
    QString findings = (result.status == 0 ? QString() : result.err) + QFileInfo(top["file"].toString()).fileName() +
                       ':' + QString::number(top["line"].toInt()) + " rank " + QString::number(top["rank"].toDouble());
    for (const auto& test : result.json()["tests"].toArray()) {
        if (test.toObject().value("cc").toBool() && test.toObject().value("ccProbability").toDouble() > 0.99)
            findings += ", " + test.toObject().value("name").toString();
    }
    return findings;
}

void buildCppProgram(const Scratch& scratch)
{
    scratch.write("shop.cpp", cppProgram);
    scratch.write("shop_test.cpp", cppTests);
    QCOMPARE(runIn(scratch.path(), "g++ --coverage -c shop.cpp shop_test.cpp"), 0);
    QCOMPARE(runIn(scratch.path(), "g++ --coverage shop.o shop_test.o -o tests"), 0);
}

} // namespace

class RealToolsTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheFaultFromPytest_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::newRow("lines") << "";
        QTest::newRow("arcs") << "--cov-branch";
    }

    void findsTheFaultFromPytest()
    {
        QFETCH(QString, flags);
        const Scratch scratch;
        scratch.write("shop.py", pythonProgram);
        scratch.write("tests/test_shop.py", pythonTests);
        QCOMPARE(runIn(scratch.path(),
                       "/usr/bin/python3 -m pytest --cov=shop --cov-context=test --junitxml=results.xml " + flags),
                 1);
        const QString expected = "shop.py:5 rank 1, tests/test_shop.py::test_weak";
        QCOMPARE(findingsOf({scratch.path(".coverage"), "--results", scratch.path("results.xml")}), expected);
        QCOMPARE(runIn(scratch.path(), "/usr/bin/python3 -m coverage json --show-contexts"), 0);
        QCOMPARE(findingsOf({scratch.path("coverage.json"), scratch.path("results.xml")}), expected);
        QCOMPARE(findingsOf({scratch.path()}), expected);
    }

    void findsTheFaultFromGcov()
    {
        const Scratch scratch;
        buildCppProgram(scratch);
        QByteArray outcomes = "test,outcome\n";
        for (const QString test : {"guest", "negative", "member", "weak"}) {
            outcomes += test.toUtf8() +
                        (runIn(scratch.path(), scratch.path("tests") + ' ' + test) == 0 ? ",pass\n" : ",fail\n");
            QVERIFY(QDir(scratch.path()).mkpath("out/" + test));
            QCOMPARE(runIn(scratch.path("out/" + test), "gcov --json-format ../../shop.gcda ../../shop_test.gcda"), 0);
            QVERIFY(QFile::remove(scratch.path("shop.gcda")) && QFile::remove(scratch.path("shop_test.gcda")));
        }
        scratch.write("out/outcomes.csv", outcomes);
        QCOMPARE(findingsOf({scratch.path("out")}), "shop.cpp:5 rank 1, weak");
    }

    void findsTheFaultFromARecording()
    {
        const Scratch scratch;
        buildCppProgram(scratch);
        const QString list = scratch.write("list", "guest\nnegative\nmember\nweak\n");
        QCOMPARE(runCli({"record", list, scratch.path("out"), "--gcov", "--", scratch.path("tests"), "{test}"}).status,
                 0);
        QCOMPARE(findingsOf({scratch.path("out")}), "shop.cpp:5 rank 1, weak");
        QVERIFY(!QFile::exists(scratch.path("shop.gcda")));
    }
};

TL_TEST(RealToolsTest)
#include "real_tools_test.moc"
