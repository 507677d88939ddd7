#include "core/run/find_suite.h"
#include "core/run/working_copy.h"
#include "runners/diagnosis.h"

#include <QJsonArray>

using namespace tl;
using namespace tl::testing;

namespace tried_suite {

// Line 4 should have >=. Coverage cannot tell it from the lines around it.
const QByteArray shipping = R"(def postage(amount):
    base = 2 + 3
    threshold = 50
    is_free = amount > threshold
    return 0 if is_free else base
)";
const QByteArray shippingTests = R"(from shipping import postage
def test_at_the_limit():
    assert postage(50) == 0
def test_above():
    assert postage(80) == 0
def test_below():
    assert postage(49) == 5
def test_smoke():
    postage(50)
)";

void writeShipping(const ScratchSuite& project)
{
    project.write("shipping.py", shipping);
    project.write("test_shipping.py", shippingTests);
}

/// Whether a process still holds the lock on a file.
bool isHeld(const QString& path)
{
    return QProcess::execute("flock", {"--nonblock", path, "true"}) != 0;
}

/// A suite whose second test starts a child that leaves its session, and waits until a file is there.
void writeWaitingSuite(const ScratchSuite& project, const Scratch& outside)
{
    project.write("shipping.py", shipping);
    project.write("test_waiting.py", QString(R"(import os, subprocess, time
from shipping import postage
def test_first():
    open("%1/first", "a").write("x")
    assert postage(50) == 0
def test_second():
    if not os.path.exists("%1/go"):
        subprocess.Popen(["flock", "%1/lock", "sh", "-c", "touch %1/started; sleep 600"], start_new_session=True)
        time.sleep(600)
    assert postage(1) == 5
)")
                                         .arg(outside.path())
                                         .toUtf8());
}

} // namespace tried_suite

class ExperimentsTest : public QObject {
    Q_OBJECT

private slots:
    void findTheChangeThatMends()
    {
        const ScratchSuite project;
        project.write("shipping.py", "def postage(amount, weight):\n    surcharge = weight * 2 + amount // 100\n"
                                     "    is_free = amount > 50\n    return surcharge + (0 if is_free else 5)\n");
        project.write("test_shipping.py", "from shipping import postage\n"
                                          "def test_limit(): assert postage(50, 1) == 2\n"
                                          "def test_below(): assert postage(49, 2) == 9\n"
                                          "def test_above(): assert postage(200, 3) == 8\n");
        QVERIFY(rankedLine(project.diagnose(), "shipping.py:3")["rank"].toDouble() > 1);
        const CliResult result = project.run("diagnose", {});
        QCOMPARE(firstSuspects(result), "shipping.py:3 in postage");
        QVERIFY(
            rankedLine(result, "shipping.py:3")["reason"].toString().contains("the failing test passes and no other"));
        const QJsonValue change = result.json()["mendingChanges"][0];
        QVERIFY(change["diff"].toString().contains("-    is_free = amount > 50\n+    is_free = amount "));
    }

    void tellAMissingCheckFromAMissingInput()
    {
        const ScratchSuite project;
        tried_suite::writeShipping(project);
        const CliResult result = project.run("diagnose", {"--faulty", "shipping.py:4"});
        QCOMPARE(testNamed(result, "test_shipping.py::test_smoke")["lacks"].toString(), "check");
        QVERIFY(testNamed(result, "test_shipping.py::test_smoke")["why"][u"advice"].toString().contains(
            "assert postage(50) == 0"));
        QCOMPARE(testNamed(result, "test_shipping.py::test_above")["lacks"].toString(), "input");
        QVERIFY(testNamed(result, "test_shipping.py::test_above")["why"][u"advice"].toString().contains("`50`"));
    }

    void aTestThatOnlyTripsHasNoSoundCheck()
    {
        const ScratchSuite project;
        project.write("pair.py", "def pair(x):\n    return [x, x + 1]\n");
        project.write("test_pair.py", "from pair import pair\ndef test_value(): assert pair(1) == [1, 'two']\n"
                                      "def test_trips(): pair(2)[0]\n");
        QCOMPARE(testNamed(project.run("diagnose", {"--faulty", "pair.py:2"}), "test_pair.py::test_trips")["lacks"]
                     .toString(),
                 "check");
        QVERIFY(project.run("diagnose", {}).out.contains("No change that was tried mends a test."));
    }

    void rankEachCauseByItself()
    {
        const ScratchSuite project;
        project.write("order.py",
                      "def net(price, count):\n    return price + count\ndef packs(count):\n    return count // 3\n"
                      "def totals(price, count):\n    return net(price, count), packs(count)\n");
        project.write("test_order.py", "from order import totals\n"
                                       "def test_net(): assert totals(7, 5)[0] == 35\n"
                                       "def test_packs(): assert totals(1, 8)[1] == 4\n"
                                       "def test_none(): assert totals(0, 0) == (0, 0)\n");
        QCOMPARE(project.diagnose().json()["groups"].toArray().size(), 1);
        QMap<QString, int> firstLines;
        for (const QJsonValue group : project.run("diagnose", {}).json()["groups"].toArray())
            firstLines[group["tests"][0].toString()] = group["lines"][0]["line"].toInt();
        QCOMPARE(firstLines, (QMap<QString, int>{{"test_order.py::test_net", 2}, {"test_order.py::test_packs", 4}}));
    }

    void outlastChangesThatLoopOrEatMemory()
    {
        const ScratchSuite project;
        project.write("steps.py",
                      "def steps(n):\n    seen = []\n    while n != 0:\n        seen.append('x' * 10_000_000)\n"
                      "        n -= 1\n    return len(seen) + 1\n");
        project.write("test_steps.py", "from steps import steps\ndef test_two(): assert steps(2) == 2\n"
                                       "def test_none(): assert steps(0) == 0\n");
        const CliResult result = project.run("diagnose", {});
        QCOMPARE(firstSuspects(result), "steps.py:6 in steps");
        QVERIFY(result.json()["trials"].toInt() > 15);
    }

    void areNotRepeatedWhileTheSourceIsTheSame()
    {
        const ScratchSuite project;
        const Scratch outside;
        tried_suite::writeShipping(project);
        const QStringList kept{"--project", outside.path("p.testloom")};
        const int trials = project.run("diagnose", kept).json()["trials"].toInt();
        QVERIFY(trials > 5);
        QCOMPARE(project.diagnose(kept).json()["trials"].toInt(), trials);
        QCOMPARE(runCli({"localize", outside.path("p.testloom"), "--json"}).json()["trials"].toInt(), trials);

        project.write("shipping.py", "# Mended.\n" + QByteArray(tried_suite::shipping).replace(" > ", " >= "));
        const QJsonDocument after =
            project.diagnose(kept + QStringList{"--against", QDir(project.path()).dirName()}).json();
        QCOMPARE(after["trials"].toInt(), 0);
        QCOMPARE(after["difference"]["mended"], QJsonArray{"test_shipping.py::test_at_the_limit"});
    }

    void sayWhenChangedSourceIsNotWhatRuns()
    {
        const ScratchSuite project;
        project.write("shipping.py", tried_suite::shipping);
        project.write("test_shipping.py", "from shipping import postage\ndef test_fails_anyway():\n"
                                          "    try: postage(1)\n    except BaseException: pass\n    assert False\n");
        const CliResult result = project.run("diagnose", {});
        QVERIFY2(result.json()["notes"][0].toString().contains("changed source is not what they run"), result.out);
        QCOMPARE(result.json()["lines"], project.diagnose().json()["lines"]);
    }

    void auditNamesTheCodeThatTestsOnlyRun()
    {
        const ScratchSuite project;
        project.write("cart.py", "def add(cart, history, item):\n    cart.append(item)\n    history.append(item)\n"
                                 "def total(cart):\n    return sum(cart)\n");
        project.write("test_cart.py", "from cart import *\ndef test_add():\n    cart = []\n    add(cart, [], 3)\n"
                                      "    assert cart == [3]\ndef test_total(): total([1])\n");
        QStringList found;
        for (const QJsonValue code : project.run("audit", {}).json()["unchecked"].toArray())
            found << QString("%1:%2 %3")
                         .arg(code["function"].toString())
                         .arg(code["line"].toInt())
                         .arg(code["tests"][0].toString());
        QCOMPARE(found, QStringList({"add:3 test_cart.py::test_add", "total:4 test_cart.py::test_total"}));
    }

    void reachEveryReport()
    {
        const ScratchSuite project;
        const Scratch outside;
        tried_suite::writeShipping(project);
        project.write("test_markup.py", "from shipping import postage\n"
                                        "def test_markup(): assert postage(50) == 0, '<script>` @team'\n");
        project.run("diagnose", {"--project", outside.path("p.testloom")});
        project.run("diagnose", {"--project", outside.path("p.testloom"), "--faulty", "shipping.py:4"});
        for (const QString format : {"md", "html", "sarif"}) {
            const QByteArray report =
                runCli({"localize", outside.path("p.testloom"), "--faulty", "shipping.py:4", "--format", format}).out;
            QVERIFY2(report.contains("failing tests pass") && report.contains("test_smoke"), report);
            QVERIFY(format != "sarif" || report.count("fullDescription") == 3);
            QVERIFY(format != "html" || !report.contains("<script>`"));
            QVERIFY(format != "md" ||
                    (report.contains("```diff") && report.contains("`` AssertionError: <script>` @team ``")));
        }
    }

    void aToolsStackTraceDoesNotHideItsError()
    {
        const QString output =
            "Unsupported class file\n" + QString("\tat org.tool.Step.run(Step.java:1)\n").repeated(99);
        QVERIFY(suiteError(output, {}).message().contains("Unsupported class file"));
    }

    void noCopyLiesInAHiddenFolder()
    {
        const ScratchSuite project;
        const Scratch home;
        tried_suite::writeShipping(project);
        const QByteArray usual = qgetenv("XDG_CACHE_HOME");
        qputenv("XDG_CACHE_HOME", QFile::encodeName(home.path(".cache")));
        const QString copy = workingCopyPath(findSuites(project.path()).front());
        qputenv("XDG_CACHE_HOME", usual);
        QVERIFY2(!copy.contains("/."), qPrintable(copy));
    }

    void aStoppedRunLeavesNoProcessAndGoesOn_data()
    {
        QTest::addColumn<QString>("signal");
        QTest::newRow("Ctrl+C") << "-INT";
        QTest::newRow("killed") << "-KILL";
    }

    void aStoppedRunLeavesNoProcessAndGoesOn()
    {
        QFETCH(QString, signal);
        const ScratchSuite project;
        const Scratch outside;
        tried_suite::writeWaitingSuite(project, outside);
        const QStringList arguments{"diagnose", project.path(), "--json", "--budget", "0"};
        QProcess diagnose;
        diagnose.start(QCoreApplication::applicationDirPath() + "/testloom-cli", arguments);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(outside.path("started")), patienceMs);
        const QString log = findSuites(project.path()).front().cache;
        QTRY_VERIFY_WITH_TIMEOUT(QProcess::execute("grep", {"-rqs", "test_first", log}) == 0, patienceMs);
        QProcess::execute("kill", {signal, QString::number(diagnose.processId())});
        QVERIFY(diagnose.waitForFinished(patienceMs));
        QTRY_VERIFY_WITH_TIMEOUT(!tried_suite::isHeld(outside.path("lock")), patienceMs);

        outside.write("go", {});
        QFile::remove(outside.path("first"));
        const CliResult result = runCli(arguments);
        QCOMPARE(outcomesOf(result),
                 QStringList({"test_waiting.py::test_first: fail", "test_waiting.py::test_second: pass"}));
        // It ran only to see whether it is flaky.
        QCOMPARE(contentOf(outside.path("first")), "x");
    }
};

TL_TEST(ExperimentsTest)
#include "experiments_test.moc"
