#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

namespace {

const std::pair<const char*, const char*> ports = {"ports.resource", R"(*** Keywords ***
Enable Port
    [Documentation]    Brings a port
    ...    up.
    [Arguments]    ${port}    ${speed}=10
    # port    Its name.
    Reset Line
Open ${count} Ports
    No Operation
Reset Line
    [Tags]    robot:private
    No Operation
)"};

const char* const libdocJson =
    R"({"specversion": 3, "name": "Switch", "docFormat": "HTML", "inits": [{"name": "__init__"}],
"keywords": [{"name": "Add Vlan", "doc": "<p>Adds a <code>VLAN</code> &amp; more.</p><table><tr><td>Add Vlan</td></tr></table>",
"args": [{"name": "id", "repr": "id: int"}, {"name": "ports", "repr": "*ports"}]}, {"name": "Inner", "private": true}]})";

const char* const libdocXml =
    R"(<keywordspec name="Switch" format="ROBOT"><inits><init name="__init__"/></inits><keywords>
<kw name="Add Vlan"><arguments><arg repr="id: int"><name>id</name></arg><arg repr="*ports"><name>ports</name></arg></arguments>
<doc>Adds a ``VLAN`` &amp; more.

| Add Vlan | 1 |</doc></kw><kw name="Inner" private="true"/></keywords></keywordspec>)";

const char* const oldLibdocXml =
    R"(<keywordspec name="Switch"><kw name="Add Vlan"><arguments><arg>id=1</arg><arg>*ports</arg>
</arguments><doc>Adds a VLAN &amp; more.</doc></kw></keywordspec>)";

} // namespace

class RobotTest : public QObject {
    Q_OBJECT

private slots:
    void readsKeywords();
    void linksTestsToKeywords();
    void readsPipesTemplatesAndChinese();
    void readsGivenWhenThen();
    void readsJoinedFiles();
    void readsLibdoc();
    void refusesDamagedLibdoc();
};

void RobotTest::readsKeywords()
{
    const LinkedCode code = linked({ports});
    QCOMPARE(namesOf(code), u"Enable Port, Open ${count} Ports"_s);
    QCOMPARE(documentationOf(code, "Enable Port"), u"Brings a port up. | port: Its name. | speed"_s);
}

void RobotTest::linksTestsToKeywords()
{
    const LinkedCode code = linked({ports, {"Power.py", "class Power:\n def power_on(self): pass\n"}, {"a.robot", R"(
*** Settings ***
Resource    ports.resource
Library     Power.py    AS    Supply
*** Test Cases ***
Bring Up Ports
    [Documentation]    They carry traffic. More words.
    [Setup]    Other
    ${a}    ${b}=    enable_port    1
    FOR    ${n}    IN    1    2
        Run Keyword If    ${n}
        ...    Open 3 Ports
    END
    Should Be Equal    1    1
Commented
    # Switch the power on
    Supply.Power On
    # Press the button
    Click Button    ok
)"}});
    QCOMPARE(stepsOf(code), u"Other -> Other\nBring Up Ports. They carry traffic. -> Enable Port, Open ${count} Ports\n"
                            u"Switch the power on -> Power.power_on\nPress the button -> Click Button\n"_s);
    QCOMPARE(code.steps[0].testCase, u"a.robot::Bring Up Ports"_s);
}

void RobotTest::readsPipesTemplatesAndChinese()
{
    QCOMPARE(stepsOf(linked({ports,
                             {"a.robot", "| *** 用例 *** |\r\n| 打开端口 | ports.Enable Port | 1 |\r\n"
                                         "| Many speeds | [Template] | Enable Port |\r\n|  | eth0 | 10 |\r\n"}})),
             u"打开端口 -> Enable Port\nMany speeds -> Enable Port\n"_s);
}

void RobotTest::readsGivenWhenThen()
{
    const LinkedCode code =
        linked({ports, {"a.robot", "*** Test Cases ***\nA\n  When open ${n} ports\n  Then enable port  1\n"}});
    QCOMPARE(stepsOf(code), u"open {} ports -> Open ${count} Ports\nenable port -> Enable Port\n"_s);
    QCOMPARE(code.steps[1].role, StepRole::Check);
}

void RobotTest::readsJoinedFiles()
{
    const LinkedCode code = linked({{"a.robot", "*** Keywords ***\nOpen\n  Log  1\n\uFEFF\n"
                                                "\uFEFF*** Test Cases ***\nNew network\n  Open\n"}});
    QCOMPARE(namesOf(code), u"Open"_s);
    QCOMPARE(stepsOf(code), u"New network -> Open\n"_s);
}

void RobotTest::readsLibdoc()
{
    for (const auto& spec : CodeTexts{{"s.json", libdocJson}, {"s.xml", libdocXml}, {"s.libspec", oldLibdocXml}}) {
        QVERIFY(isCodeFile(QString::fromUtf8(spec.first), spec.second));
        const LinkedCode code = linked({spec, {"a.robot", "*** Test Cases ***\nNew network\n  Switch.add vlan  1\n"}});
        QCOMPARE(namesOf(code), u"Add Vlan"_s);
        QCOMPARE(documentationOf(code, "Add Vlan"), u"Adds a VLAN & more. | id | ports"_s);
        QCOMPARE(stepsOf(code), u"New network -> Add Vlan\n"_s);
    }
    QVERIFY(!isCodeFile(u"package.json"_s, R"({"name": "a", "keywords": ["b"]})"));
    QVERIFY(!isCodeFile(u"results.xml"_s, "<testsuite/>"));
}

void RobotTest::refusesDamagedLibdoc()
{
    QCOMPARE(refusalOf("s.json", "{\"docFormat\": \"HTML\",\n\"keywords\": [,]}").line(), 2);
    QCOMPARE(refusalOf("s.json", "{\"docFormat\": \"HTML\"}").message(), u"The libdoc file has no list of keywords."_s);
    QCOMPARE(refusalOf("s.xml", "<keywordspec>\n<kw name='a'>\n</keywordspec>").line(), 3);
}

TL_TEST(RobotTest)
#include "robot_test.moc"
