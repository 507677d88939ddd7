#include "code/linking.h"
#include "core/code/read/patterns.h"

#include <QRegularExpression>

using namespace tl;
using namespace tl::testing;

class StepPatternsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesCucumberExpressions();
    void readsEveryDialectAndRow();
    void readsRubyPatternsAndReportsAmbiguity();
    void matchesRobotKeywords();
};

void StepPatternsTest::matchesCucumberExpressions()
{
    const auto matches = [](const char* expression, const char* text) {
        return QRegularExpression(code::patternOfCucumberExpression(expression)).match(text).hasMatch();
    };
    QVERIFY(matches("{int} box(es)/crate(s)", "-3 crates"));
    QVERIFY(matches("a/b{int}x/y", "b12y"));
    QVERIFY(matches(R"(\(on\/off) (the \) )end)", "(on/off) the ) end"));
    QVERIFY(matches("{float} {string}", R"(1.5E+3 'it\'s')"));
    QVERIFY(!matches("{int}", "1.5"));
    for (const char* refused : {"{int}/x", "(a)/b", "a ()", "(a(b))", "a {int"})
        QVERIFY2(!QRegularExpression(code::patternOfCucumberExpression(refused)).isValid(), refused);
}

void StepPatternsTest::readsEveryDialectAndRow()
{
    const char* const steps = R"py(
from behave import *
import four
PLAT = "le plat"
@given(f"{PLAT} est chaud")
def a(context): four.heat()
@then(PLAT + " est chaud")
def b(context): four.feel()
@when("on sert {n:d} parts")
def c(context): four.cut()
@when(parsers.re(r"on sert \w+ crêpe"))
def d(context): four.flip()
)py";
    const char* const feature = "# language: fr\nFonctionnalité: a\nPlan du scénario: b\nSoit le plat est chaud\n"
                                "Lorsqu'on sert <quoi>\nAlors le plat est chaud\n"
                                "Exemples:\n| quoi |\n| 2 parts |\nExemples:\n| quoi |\n| là crêpe |\n";
    QCOMPARE(stepsOf(linked({{"four.py", "def heat(): 1\ndef feel(): 1\ndef cut(): 1\ndef flip(): 1"},
                             {"steps.py", steps},
                             {"a.feature", feature}})),
             "le plat est chaud -> four.heat\non sert {} -> four.cut, four.flip\nle plat est chaud -> four.feel\n");
    QCOMPARE(warningsOf("a.feature", "Feature: a\nScenario: b\nGiven c\n| 1 | 2 |\n| 3 |\nWehn d\n").size(), 2);
}

void StepPatternsTest::readsRubyPatternsAndReportsAmbiguity()
{
    const char* const steps = R"rb(
LEVEL = /level (\d+)/
ParameterType(name: 'tool', regexp: /saw|axe/)
Given(%r{^I am on #{LEVEL}$}i) { }
When('I take the {tool}') { }
When(/^I \s take \s the \s saw$/x) { }
)rb";
    const LinkedCode code = linked(
        {{"steps.rb", steps}, {"a.feature", "Feature: a\nScenario: b\nGiven I AM on level 2\nWhen I take the saw\n"}});
    QCOMPARE(code.steps.at(0).functions.size(), 1);
    QCOMPARE(code.warnings.size(), 1U);
    QVERIFY(code.warnings.front().text().startsWith("/suite/a.feature:4: The step “I take the saw” is ambiguous"));
}

void StepPatternsTest::matchesRobotKeywords()
{
    const char* const suite = R"(Language: German
*** Einstellungen ***
Bibliothek    Lift.py
*** Testfälle ***
Fahrt
    [Nachbereitung]    Go To ${home}
    Angenommen Go To 3
    Dann Go To top and stop
Gruppen
    GROUP    Call the lift
        FOR    ${i}    IN    a
            press_the_BUTTON
        END
        Go To top
    END
*** Schlüsselwörter ***
Go To ${floor:\d+}
    No Operation
Go To ${name: str:[a-z ]+}
    No Operation
Go To ${name} and stop
    No Operation
)";
    QCOMPARE(stepsOf(linked(
                 {{"Lift.py", "@keyword(tags=['a'], name='Press The Button')\ndef push(): pass"}, {"a.robot", suite}})),
             "Go To 3 -> Go To ${floor:\\d+}\nGo To top and stop -> Go To ${name} and stop\n"
             "Go To {} -> Go To ${floor:\\d+}\nCall the lift -> Lift.push, Go To ${name: str:[a-z ]+}\n");
}

TL_TEST(StepPatternsTest)
#include "step_patterns_test.moc"
