#include "runners/diagnosis.h"

using namespace tl;
using namespace tl::testing;

namespace python_suite {

const QStringList pytest{"--", "/usr/bin/python3", "-m", "pytest"};

// Line 7 should take a tenth off.
const QByteArray shop = R"(class Shop:
    def price(self, amount, member):
        """The price."""
        if amount < 0:
            return 0
        if member:
            amount -= 1
        return amount

    def __repr__(self):
        return "Shop"
)";
const QByteArray shopTests = R"(from shop import Shop
def test_guest(): assert Shop().price(50, False) == 50
def test_negative(): assert Shop().price(-1, True) == 0
def test_member(): assert Shop().price(100, True) == 90
)";
const QStringList shopOutcomes{"test_shop.py::test_guest: pass", "test_shop.py::test_member: fail",
                               "test_shop.py::test_negative: pass"};

void writeShop(const ScratchSuite& project)
{
    project.write("shop.py", shop);
    project.write("test_shop.py", shopTests);
}

} // namespace python_suite

class PythonRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheFaultWithNoOptions()
    {
        const ScratchSuite project;
        python_suite::writeShop(project);
        project.write("pytest.ini", "[pytest]\naddopts = -x --cov=shop --cov-report=html --junitxml=out.xml\n");
        const CliResult result = project.diagnose({}, {{"PATH", "/usr/bin"}});
        QCOMPARE(outcomesOf(result), python_suite::shopOutcomes);
        QCOMPARE(result.json()["runner"].toString(), "pytest");
        QCOMPARE(firstSuspects(result), "shop.py:7 in Shop.price");
        QCOMPARE(result.json()["functions"][0]["function"].toString(), "Shop.price");
        for (const char* noEvidence : {"shop.py:1", "shop.py:2", "shop.py:3", "shop.py:11"})
            QVERIFY2(rankedLine(result, noEvidence).isEmpty(), noEvidence);
    }

    void honoursTheTeamsFilter()
    {
        const ScratchSuite project;
        python_suite::writeShop(project);
        QCOMPARE(outcomesOf(project.diagnose(python_suite::pytest + QStringList{"-k", "not negative"})),
                 python_suite::shopOutcomes.first(2));
        const CliResult none = project.diagnose(python_suite::pytest + QStringList{"-k", "nothing"});
        QCOMPARE(none.status, 1);
        QVERIFY2(none.err.contains("3 deselected"), qPrintable(none.err));
    }

    void keepsTheCoverageOfTestsThatNeverEnd_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("one process") << QStringList();
        QTest::newRow("xdist") << QStringList{"-n", "2"};
    }

    void keepsTheCoverageOfTestsThatNeverEnd()
    {
        QFETCH(QStringList, options);
        const ScratchSuite project;
        project.write("risky.py",
                      "import ctypes, os\ndef crash():\n    ctypes.string_at(0)\ndef hang():\n    while True:\n"
                      "        pass\ndef leave():\n    os._exit(0)\ndef fine():\n    return 1\n");
        project.write("test_risky.py", "from risky import *\ndef test_crash(): crash()\ndef test_hang(): hang()\n"
                                       "def test_leave(): leave()\ndef test_fine(): assert fine()\n");
        const CliResult result = project.diagnose(QStringList{"--time-limit", "2"} + python_suite::pytest + options);
        QCOMPARE(outcomesOf(result),
                 (QStringList{"test_risky.py::test_crash: fail", "test_risky.py::test_fine: pass",
                              "test_risky.py::test_hang: fail", "test_risky.py::test_leave: fail"}));
        for (const char* line : {"risky.py:3", "risky.py:6", "risky.py:8"})
            QVERIFY2(rankedLine(result, line)["ef"] == 1, line);
        QCOMPARE(testNamed(result, "test_risky.py::test_hang").value("trace")[0]["function"].toString(), "hang");
    }

    void leavesAFlakyTestOut()
    {
        const ScratchSuite project;
        const Scratch outside;
        python_suite::writeShop(project);
        project.write("test_luck.py", "import os, shop\ndef test_luck():\n    shop.Shop().price(-1, True)\n"
                                      "    if not os.path.exists(os.environ['SEEN']):\n"
                                      "        os.mkdir(os.environ['SEEN'])\n        assert False\n");
        const CliResult result = project.diagnose(python_suite::pytest, {{"SEEN", outside.path("seen")}});
        QCOMPARE(outcomesOf(result), QStringList{"test_luck.py::test_luck: flaky"} + python_suite::shopOutcomes);
        QCOMPARE(rankedLine(result, "shop.py:5")["ef"].toInt(), 0);
        QVERIFY(result.err.contains("test_luck.py::test_luck is flaky"));
    }

    void chargesEachTestWithWhatItUses()
    {
        const ScratchSuite project;
        project.write("base.py",
                      "def connect():\n    return 1\ndef at_import():\n    return 2\ndef pick(a):\n"
                      "    return (a\n        or len(\n            'x'\n        ))\ndef in_child():\n    return 3\n");
        project.write("late.py", "import base\nVALUE = base.at_import()\n");
        project.write("test_base.py", R"(import base, pytest, subprocess, sys
@pytest.fixture(scope="session")
def link(): return base.connect()
def test_first(link): assert base.pick(1)
def test_second(link):
    import late
    subprocess.run([sys.executable, "-c", 'import base; base.in_child()'], check=True)
    assert not base.pick(0)
)");
        const CliResult result = project.diagnose(python_suite::pytest);
        const auto counts = [&](const char* line) {
            return QList{rankedLine(result, line)["ef"].toInt(), rankedLine(result, line)["ep"].toInt()};
        };
        QCOMPARE(counts("base.py:2"), (QList{1, 1}));
        QCOMPARE(counts("base.py:4"), (QList{0, 0}));
        QCOMPARE(counts("base.py:6"), (QList{1, 1}));
        QCOMPARE(counts("base.py:7"), (QList{1, 0}));
        QCOMPARE(counts("base.py:9"), (QList{0, 0}));
        QCOMPARE(counts("base.py:11"), (QList{1, 0}));
    }

    void showsWhyASuiteCannotBeCollected()
    {
        const ScratchSuite project;
        const Scratch outside;
        python_suite::writeShop(project);
        project.write("test_broken.py", "import no_such_package\n");
        const CliResult result =
            project.diagnose(QStringList{"--project", outside.path("p.testloom")} + python_suite::pytest);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.contains("No module named 'no_such_package'"), qPrintable(result.err));
        QVERIFY(result.err.contains("pip install"));
        QVERIFY(!QFile::exists(outside.path("p.testloom")));
    }

    void runsUnittestWherePytestIsMissing()
    {
        const ScratchSuite project;
        project.write("shop.py", python_suite::shop);
        project.write("tests/test_shop.py", R"(import unittest
from shop import Shop
class Prices(unittest.TestCase):
    def test_guest(self): self.assertEqual(Shop().price(50, False), 50)
    def test_member(self):
        with self.subTest(): self.assertEqual(Shop().price(100, True), 90)
)");
        QCOMPARE(QProcess::execute("/usr/bin/python3", {"-m", "venv", "--without-pip", project.path(".venv")}), 0);
        const CliResult result = project.diagnose();
        QCOMPARE(outcomesOf(result),
                 (QStringList{"test_shop.Prices.test_guest: pass", "test_shop.Prices.test_member: fail"}));
        QCOMPARE(firstSuspects(result), "shop.py:7 in Shop.price");
        QVERIFY(project.diagnose({"--", "python", "-m", "pytest"}).err.contains("python -m pip install pytest"));
    }

    void triesChangedSourceInMemory()
    {
        const ScratchSuite project;
        python_suite::writeShop(project);
        const auto bench = runnerNamed("pytest").openBench(project.suite(python_suite::pytest.mid(1)), 0, {});
        const auto tried = [&](const char* statement) {
            return bench->run({"shop.py",
                               QByteArray(python_suite::shop).replace("amount -= 1", statement),
                               {"test_shop.py::test_member"},
                               2},
                              {});
        };
        QCOMPARE(outcomesOf(tried("amount -= 10")), QStringList{"test_shop.py::test_member: pass"});
        QVERIFY(tried("while True: pass").tests.at(0).timedOut);
        QVERIFY(!tried("amount -=").isBuilt);
        QVERIFY(tried("amount = bytearray(2 ** 33)").tests.at(0).failure.contains("MemoryError"));
        QCOMPARE(outcomesOf(tried("amount -= 1")), QStringList{"test_shop.py::test_member: fail"});
        QCOMPARE(contentOf(project.path("shop.py")), python_suite::shop);
    }
};

TL_TEST(PythonRunnerTest)
#include "python_runner_test.moc"
