#include "code/linking.h"
#include "core/corpus/calls.h"

using namespace tl;
using namespace tl::testing;

namespace {

/// "name kind type=default, …"
QString parametersOf(const Function& function)
{
    static const QStringList kinds = u"? positional either keyword variadic keywords block embedded"_s.split(u' ');
    QStringList texts;
    for (const Parameter& parameter : function.parameters)
        texts << (parameter.name + ' ' + kinds[int(parameter.kind)] + ' ' + parameter.type).trimmed() +
                     (parameter.defaultValue ? '=' + *parameter.defaultValue : QString());
    return texts.join(", ");
}

} // namespace

class DefinitionsTest : public QObject {
    Q_OBJECT

private slots:
    void python()
    {
        const LinkedCode code =
            linked({{"src/lab/net.py", "class Switch:\n    @staticmethod\n    def open(a, /, b: int = 2, *rest, c, "
                                       "d='x', **more) -> Port: pass\n"},
                    {"test_a.py", "from lab.net import Switch\ndef test_a():\n    step('Open')\n    size = len(x)\n    "
                                  "self.port, _ = Switch.open(1, c=size)\n    print(1)\n"}});
        const Function& open = code.functions.at(0);
        QCOMPARE(parametersOf(open),
                 "a positional, b either int=2, rest variadic, c keyword, d keyword='x', more keywords");
        QCOMPARE(open.definition.identity, "/suite/src/lab/net.py::Switch.open");
        QCOMPARE(open.definition.kind, Definition::Kind::StaticMethod);
        QCOMPARE(open.definition.module, "lab.net");
        QCOMPARE(open.definition.receiver, "Switch");
        QCOMPARE(open.definition.returnType, "Port");
        QCOMPARE(
            unpackCalls(code.steps.at(0).calls),
            std::vector<Call>({{{}, {}, "len", {{{}, "x"}}, {"size"}},
                               {"Switch.open", "Switch", "open", {{{}, "1"}, {"c", "size"}}, {"self.port", "_"}}}));
    }

    void ruby()
    {
        const LinkedCode code = linked(
            {{"lib/net.rb", "class Switch\n  def open_port(a, b = 2, *rest, c:, d: 4, **more, &block); end\nend\n"},
             {"test_a.rb", "step 'Open'\nport = @switch.open_port(1, c: 3)\n"}});
        QCOMPARE(parametersOf(code.functions.at(0)),
                 "a positional, b positional=2, rest variadic, c keyword, d keyword=4, more keywords, block block");
        QCOMPARE(code.functions.at(0).definition.module, "lib/net");
        QCOMPARE(unpackCalls(code.steps.at(0).calls),
                 std::vector<Call>({{"Switch.open_port", "@switch", "open_port", {{{}, "1"}, {"c", "3"}}, {"port"}}}));
    }

    void go()
    {
        const LinkedCode code =
            linked({{"pods/pods.go", "package pods\nfunc Get(name string, labels ...string) (*Pod, error) {}\n"},
                    {"a_test.go", "package a\nimport \"example.org/lab/pods\"\nfunc TestA(t *testing.T) "
                                  "{\nBy(\"Get\")\npod, err := pods.Get(\"web\")\n}\n"}});
        QCOMPARE(parametersOf(code.functions.at(0)), "name positional string, labels variadic string");
        QCOMPARE(code.functions.at(0).definition.module, "example.org/lab/pods");
        QCOMPARE(code.functions.at(0).definition.returnType, "(*Pod, error)");
        QCOMPARE(unpackCalls(code.steps.at(0).calls),
                 std::vector<Call>({{"pods.Get", "pods", "Get", {{{}, "\"web\""}}, {"pod", "err"}}}));
    }

    void robot()
    {
        const LinkedCode code = linked(
            {{"ports.resource",
              "*** Keywords ***\nOpen Port\n  [Arguments]  ${name}  ${mtu: int}=1500  ${note}=  @{rest}\n  Log  1\n"},
             {"a.robot", "*** Test Cases ***\nOpen one port\n  ${port} =  Open Port  eth0  mtu=9000\n"}});
        QCOMPARE(parametersOf(code.functions.at(0)), "name either, mtu either int=1500, note either=, rest variadic");
        QCOMPARE(unpackCalls(code.steps.at(0).calls),
                 std::vector<Call>({{"Open Port", {}, "Open Port", {{{}, "eth0"}, {"mtu", "9000"}}, {"${port}"}}}));
    }

    void aFunctionThatOnlyLogsIsNotOffered()
    {
        const LinkedCode code = linked(
            {{"lib.py", "def banner(name):\n    width = 20\n    logger.info('*' * len(name))\ndef check_name(name):\n  "
                        "  logger.info(name)\n    assert name\ndef write_test_header(file):\n    file.write('id')\n"},
             {"test_a.py", "from lib import *\ndef test_a():\n    step('Go')\n    banner(1)\n    check_name(1)\n    "
                           "write_test_header(1)\n"}});
        QCOMPARE(namesOf(code), "lib.check_name, lib.write_test_header");
        QCOMPARE(stepsOf(code), "Go -> lib.check_name, lib.write_test_header\n");
    }
};

TL_TEST(DefinitionsTest)
#include "definitions_test.moc"
