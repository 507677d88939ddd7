#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

namespace {

const std::pair<const char*, const char*> network = {"lib/net.py", R"py(
class Device:
    def reset(self): pass
    def stop(self): pass
    @property
    def name(self): pass
class Router(Device):
    def add_port(self, number) -> "Port": pass
    def show(self, command): pass
class Port:
    def enable(self): pass
    def stop(self): pass
class Traffic:
    def rate(self, value): return self
    def send(self): pass
def connect(host):
    return Router()
def ping(host): pass
def retry(function): pass
def _private(): pass
)py"};

QString stepsIn(const char* test)
{
    return stepsOf(linked({network, {"tests/test_a.py", test}}));
}

} // namespace

class PythonCodeTest : public QObject {
    Q_OBJECT

private slots:
    void offersOnlyPublicLibraryFunctions();
    void recordsWhereAndHowAStepIsWritten();
    void resolvesImportsAndAliases();
    void infersReceivers();
    void guessesOnlyWithEvidence();
    void followsLocalHelpers();
    void endsStepsWithTheirBlocks();
    void cleansStepText();
    void countsABuilderOnce();
    void readsUnittestAndNumberedLogLines();
    void keepsCallsOfAnAbsentLibrary();
    void survivesCircularDefinitions();
};

void PythonCodeTest::offersOnlyPublicLibraryFunctions()
{
    const LinkedCode code = linked({network, {"test_a.py", "def helper(): pass\ndef test_a(): pass\n"}});
    QCOMPARE(namesOf(code), u"Device.reset, Device.stop, Port.enable, Port.stop, Router.add_port, Router.show, "
                            u"Traffic.rate, Traffic.send, net.connect, net.ping, net.retry"_s);
    const Function& function = code.functions[2];
    QCOMPARE(function.signature, u"add_port(number) -> \"Port\""_s);
    QCOMPARE(function.language, u"python"_s);
    QCOMPARE(function.location.file, u"/suite/lib/net.py"_s);
    QCOMPARE(function.location.line, 8);
}

void PythonCodeTest::recordsWhereAndHowAStepIsWritten()
{
    const LinkedCode code = linked({network, {"tests/test_a.py", R"py(from lib.net import ping
def test_reach():
    with allure.step("Verify that r1 answers"):
        assert ping(
            "r1")
)py"}});
    const Step& step = code.steps.at(0);
    QCOMPARE(step.testCase, u"tests/test_a.py::test_reach"_s);
    QCOMPARE(step.location.line, 3);
    QCOMPARE(step.role, StepRole::Check);
    QCOMPARE(step.code, u"ping(\n    \"r1\")"_s);
}

void PythonCodeTest::resolvesImportsAndAliases()
{
    QCOMPARE(stepsIn(R"py(
import lib.net
import lib.net as n
from lib import net
from ..lib.net import ping as probe
from lib.net import *
from report import step as mark
from time import sleep as retry
def test_a():
    mark("dotted"); lib.net.ping(1)
    mark("module alias"); n.ping(1)
    mark("from package"); net.ping(1)
    mark("relative alias"); probe(1)
    mark("star"); connect(1)
    mark("standard library"); retry(1)
)py"),
             u"dotted -> net.ping\nmodule alias -> net.ping\nfrom package -> net.ping\nrelative alias -> net.ping\n"
             u"star -> net.connect\nstandard library ->\n"_s);
}

void PythonCodeTest::infersReceivers()
{
    QCOMPARE(stepsIn(R"py(
from lib.net import *
@pytest.fixture
def dut():
    yield connect("r1")
def setup_module():
    global shared
    shared = Port()
def test_a(dut, typed: Port):
    step("fixture"); dut.stop()
    step("annotation"); typed.stop()
    step("global"); shared.stop()
    step("returned")
    made = [dut.add_port(n) for n in (1, 2)]
    for each in made:
        each.stop()
)py"),
             u"fixture -> Device.stop\nannotation -> Port.stop\nglobal -> Port.stop\n"
             u"returned -> Router.add_port, Port.stop\n"_s);
}

void PythonCodeTest::guessesOnlyWithEvidence()
{
    QCOMPARE(stepsIn(R"py(
def test_a(lab):
    step("unique"); lab.a.show("x")
    step("by its other methods"); lab.a.stop()
    step("by its name"); lab.ports[0].stop()
    step("unclear"); lab.b.stop()
)py"),
             u"unique -> Router.show\nby its other methods -> Device.stop\nby its name -> Port.stop\nunclear ->\n"_s);
}

void PythonCodeTest::followsLocalHelpers()
{
    QCOMPARE(stepsIn(R"py(
from functools import partial
from lib import net
def reach():
    again()
def again():
    reach()
    net.ping(1)
def test_a():
    def nested():
        net.connect(1)
    step("helper"); reach()
    step("handed over"); net.retry(partial(nested, 1))
)py"),
             u"helper -> net.ping\nhanded over -> net.retry, net.connect\n"_s);
}

void PythonCodeTest::endsStepsWithTheirBlocks()
{
    QCOMPARE(
        stepsIn(R"py(
from lib.net import *
def test_a():
    with Run.step("outer"):
        with Run.step("inner"):
            ping(1)
        connect(1)
    retry(1)
def test_b():
    step("First")
    step("Second")
    for n in (1, 2):
        step("in loop")
        ping(n)
    connect(1)
)py"),
        u"A -> net.retry\nouter -> net.connect\ninner -> net.ping\nFirst. Second -> net.connect\nin loop -> net.ping\n"_s);
}

void PythonCodeTest::cleansStepText()
{
    QCOMPARE(stepsIn(R"py(
def test_a():
    step(f"Ping {host!r} " "twice"); pass
    step("=== Step 3: Ping {name} ===".format(name=1)); pass
    step("2) Ping %s at 100%%" % host); pass
    step("Ping " + host); pass
    step(msg="10.0.0.1 is\n up"); pass
    step("-" * 20); pass
)py"),
             u"Ping {} twice ->\nPing {} ->\nPing {} at 100% ->\nPing {} ->\n10.0.0.1 is up ->\n"_s);
}

void PythonCodeTest::countsABuilderOnce()
{
    QCOMPARE(stepsIn(R"py(
from lib.net import *
def test_a():
    step("builder"); Traffic().rate(1).rate(2).send()
    step("only made"); port = Port()
    step("made and used"); other = Port(); other.enable(); logger.info("done")
)py"),
             u"builder -> Traffic\nonly made -> Port\nmade and used -> Port.enable\n"_s);
}

void PythonCodeTest::readsUnittestAndNumberedLogLines()
{
    QCOMPARE(stepsOf(linked({network, {"Case0001.py", R"py(
from lib.net import Port
class Case(unittest.TestCase):
    def setUp(self):
        self.uplink = Port()
    def testStop(self):
        text = '---步骤1：关闭端口---'
        self.log.info(text)
        self.halt()
        self.assertTrue(True)
    def halt(self):
        self.uplink.stop()
)py"}})),
             u"关闭端口 -> Port.stop\n"_s);
}

void PythonCodeTest::keepsCallsOfAnAbsentLibrary()
{
    const LinkedCode code = linked({{"test_a.py", R"py(
import os
from vendor import switch
def test_a():
    with step("Open a port"):
        switch.open_port(len(os.listdir(".")))
)py"}});
    QCOMPARE(stepsOf(code), u"Open a port -> switch.open_port\n"_s);
    QCOMPARE(namesOf(code), u"switch.open_port"_s);
    QCOMPARE(code.warnings.at(0).line(), 6);
}

void PythonCodeTest::survivesCircularDefinitions()
{
    QCOMPARE(
        stepsOf(linked({{"a.py", "from b import *\nclass A(B): pass\nx = y\ndef go(): return go()\n"},
                        {"b.py", "from a import *\nclass B(A): pass\ny = x\n"},
                        {"test_a.py", "from a import *\ndef test_a():\n step('loop')\n x.f(); A().g(); go().h()\n"}})),
        u"loop -> a.go\n"_s);
}

TL_TEST(PythonCodeTest)
#include "python_code_test.moc"
