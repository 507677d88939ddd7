#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

class GherkinTest : public QObject {
    Q_OBJECT

private slots:
    void linksThroughPythonDefinitions();
    void linksChineseThroughRubyDefinitions();
    void refusesWhatItCannotRead();
};

void GherkinTest::linksThroughPythonDefinitions()
{
    const char* const definitions = R"py(
from behave import *
import net
@given("{count:d} ports are open")
@when('I open port "{name}"')
def step_impl(context, **arguments):
    net.open_port()
@then(parsers.re(r"the (log|screen) shows\s.*"))
def shows(context):
    assert len(context.text)
)py";
    const char* const feature = R"(Feature: Ports
  When nothing is said here, it is no step.
  Background:
    Given 2 ports are open
  @slow
  Scenario Outline: Opening
    When I open port "<name>"
      | Given | a table |
    But <n> ports are open
    Then the log shows this:
      """
      Given a doc string
      """
    And nobody defined this
    Examples:
      | name | n |
      | a\|b | 1 |
      | c    | 2 |
)";
    const LinkedCode code =
        linked({{"net.py", "def open_port(): pass"}, {"steps/ports.py", definitions}, {"a.feature", feature}});
    QCOMPARE(stepsOf(code),
             u"2 ports are open -> net.open_port\nI open port \"{}\" -> net.open_port\n"
             u"{} ports are open -> net.open_port\nthe log shows this: -> ports.shows\nnobody defined this ->\n"_s);
    QCOMPARE(code.steps[0].testCase, u"a.feature::Background"_s);
    QCOMPARE(code.steps[2].role, StepRole::Action);
    QCOMPARE(code.steps[4].role, StepRole::Check);
    QCOMPARE(namesOf(code), u"net.open_port, ports.shows, {count:d} ports are open"_s);
}

void GherkinTest::linksChineseThroughRubyDefinitions()
{
    const char* const definitions = R"rb(
假如(/^端口(\d+)已打开$/) do |number|
  open_port number
end
Then('{int} lamp(s) glow/glows') { |count| puts count }
)rb";
    const LinkedCode code = linked(
        {{"support/lab.rb", "module Lab\n def open_port(n); end\nend"},
         {"steps.rb", definitions},
         {"a.feature", "# language: zh-CN\n功能: 端口\n  场景：打开\n    假如端口1已打开\n    那么 1 lamp glows\n"}});
    QCOMPARE(stepsOf(code), u"端口1已打开 -> Lab.open_port\n1 lamp glows -> {int} lamp(s) glow/glows\n"_s);
    QCOMPARE(code.steps[0].testCase, u"a.feature::打开"_s);
}

void GherkinTest::refusesWhatItCannotRead()
{
    QVERIFY(refusalOf("a.feature", "# language: xx\nFeature: x\n").message().contains(u"“xx”"));
    QCOMPARE(refusalOf("a.feature", "\nGiven a step\n").line(), 2);
    QCOMPARE(refusalOf("a.feature", "Feature: a\nScenario: b\nGiven c\n```\nd\n").line(), 4);

    Warnings warnings;
    summarizeCode(u"steps.py"_s, u"@given(parsers.re('[a'))\ndef a(): pass\n"_s, warnings);
    QCOMPARE(warnings.at(0).line(), 2);
}

TL_TEST(GherkinTest)
#include "gherkin_test.moc"
