#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

namespace {

const std::pair<const char*, const char*> library = {"net.py", "def connect(): pass\ndef ping(command): pass\n"};

const std::pair<const char*, const char*> ownMarkers = {"test_a.py", R"py(
from net import *
def test_reach_router():
    report.note("Connect to the router")
    connect()
    report.note("Ping the router")
    ping("ping -c 1")
    ping("ping -c 2")
)py"};

} // namespace

class CodeLinkingTest : public QObject {
    Q_OBJECT

private slots:
    void linksAcrossSources();
    void suggestsAndTakesOwnMarkers();
    void suggestsNoBuiltInOrWaitAsMarker();
    void fallsBackOnCommentsThenNames();
    void ignoresCommentsWhereThereAreMarkers();
    void excludesFunctions();
    void tellsNamesakesApart();
    void leavesOutTheRestOfACheckout();
    void refusesBrokenCode();
    void refusesADamagedSummary();
};

void CodeLinkingTest::linksAcrossSources()
{
    const auto code =
        linkCode({codeSource({{"test_a.py", "from lab.net import ping\nstep('Ping')\nping()"}}, u"/tests"_s),
                  codeSource({library}, u"/other/lab"_s)});
    QCOMPARE(stepsOf(code[0]), u"Ping -> net.ping\n"_s);
    QCOMPARE(namesOf(code[0]), QString());
    QCOMPARE(namesOf(code[1]), u"net.connect, net.ping"_s);
}

void CodeLinkingTest::suggestsAndTakesOwnMarkers()
{
    CodeSource source = codeSource({library, ownMarkers});
    const std::vector<MarkerSuggestion> suggestions = linkCode({source}).front().suggestions;
    QCOMPARE(suggestions.size(), 1);
    QCOMPARE(suggestions[0].name, u"report.note"_s);
    QCOMPARE(suggestions[0].uses, 2);
    QCOMPARE(suggestions[0].example, u"Connect to the router"_s);

    for (const QString& marker : {u"report.note"_s, u"note"_s, u"self.Report.note()"_s}) {
        source.stepMarkers = {marker};
        const LinkedCode code = linkCode({source}).front();
        QCOMPARE(stepsOf(code), u"Connect to the router -> net.connect\nPing the router -> net.ping\n"_s);
        QVERIFY(code.suggestions.empty());
    }
}

void CodeLinkingTest::suggestsNoBuiltInOrWaitAsMarker()
{
    const auto suggestionsFor = [](const QString& call) {
        const QByteArray test =
            u"def test_a():\n    %1('Connect to the router')\n    %1('Ping the router')\n"_s.arg(call).toUtf8();
        return linkCode({codeSource({{"test_a.py", test.constData()}})}).front().suggestions.size();
    };
    QCOMPARE(suggestionsFor("announce"), 1);
    QCOMPARE(suggestionsFor("print"), 0);
    QCOMPARE(suggestionsFor("wait_for"), 0);
}

void CodeLinkingTest::fallsBackOnCommentsThenNames()
{
    QCOMPARE(
        stepsOf(linked({library, {"test_a.py", R"py(
from net import *
def test_commented():
    # Connect to
    # the router
    connect()  # no step
    # ping(1, 2)
    # 2. Ping it
    ping()
def test_reach_router():
    ping()
def test_0042():
    """Log in again.

    More words."""
    connect()
)py"}})),
        u"Connect to the router -> net.connect\nPing it -> net.ping\nReach router -> net.ping\nLog in again. -> net.connect\n"_s);
}

void CodeLinkingTest::ignoresCommentsWhereThereAreMarkers()
{
    QCOMPARE(stepsOf(linked(
                 {library, {"test_a.py", "import net\ndef test_a():\n step('Ping')\n # a remark\n net.ping()\n"}})),
             u"Ping -> net.ping\n"_s);
}

void CodeLinkingTest::excludesFunctions()
{
    CodeSource source = codeSource({library, ownMarkers});
    for (const QString& glob : {u"net.p*"_s, u"ping"_s}) {
        source.excludes = {glob};
        const LinkedCode code = linkCode({source}).front();
        QCOMPARE(namesOf(code), u"net.connect"_s);
        QCOMPARE(stepsOf(code), u"Reach router -> net.connect\n"_s);
    }
}

void CodeLinkingTest::tellsNamesakesApart()
{
    const LinkedCode code = linked({{"a/util.py", "def run(): pass"},
                                    {"b/util.py", "def run(): pass"},
                                    {"b/test_b.py", R"py(
import util
class TestOne:
    def test_it(self): step("one"); util.run()
class TestTwo:
    def test_it(self): step("two")
)py"},
                                    {"a/test_a.py", "from b.util import run\nstep('three')\nrun()"}});
    QCOMPARE(namesOf(code), u"a.util.run, util.run"_s);
    QCOMPARE(stepsOf(code), u"one -> util.run\ntwo ->\nthree -> util.run\n"_s);
    QCOMPARE(code.steps[1].testCase, u"b/test_b.py::TestTwo::test_it"_s);
}

void CodeLinkingTest::leavesOutTheRestOfACheckout()
{
    QCOMPARE(namesOf(linked({{"tools/release.py", "def publish(): pass"},
                             {"tests/lib/net.py", library.second},
                             {"tests/test_a.py", ownMarkers.second}})),
             u"net.connect, net.ping"_s);
}

void CodeLinkingTest::refusesBrokenCode()
{
    QCOMPARE(refusalOf("a.py", "x = 1\n" + "y = = 2\n"_ba.repeated(100)).text(),
             u"a.py:2: The code has a syntax error."_s);
    QVERIFY(warningsOf("a.go", "package a\nfunc f( {\n").value(0).startsWith("2: "));
    QVERIFY(refusalOf("a.rb", "x = " + "["_ba.repeated(5000) + "]"_ba.repeated(5000)).message().contains(u"nested"));
    QVERIFY(refusalOf("a.py", QByteArray(17 * 1024 * 1024, '#')).message().contains(u"16 MiB"));
    QVERIFY(refusalOf("a.cs", "").message().contains(u"endings"));
}

void CodeLinkingTest::refusesADamagedSummary()
{
    CodeSource source = codeSource({library});
    source.files[0].summary = source.files[0].summary.first(source.files[0].summary.size() / 4);
    QCOMPARE(errorOf([&] { linkCode({source}); }).file(), u"/suite/net.py"_s);
}

TL_TEST(CodeLinkingTest)
#include "code_linking_test.moc"
