#include "core/base/csv.h"
#include "core/corpus/cases.h"
#include "core/corpus/records/number_format.h"
#include "core/corpus/tidy.h"
#include "corpus/reading.h"
#include "support/testing.h"
#include "support/zip.h"

using namespace tl;
using namespace tl::testing;

namespace {

/// "Title: step | =result", with " // " between cases.
QString outlineOf(const std::vector<ManualCase>& cases)
{
    QStringList outlines;
    for (const ManualCase& manual : cases) {
        QStringList texts;
        for (const Step& step : manual.steps)
            texts.append(step.role == StepRole::Check ? '=' + step.text : step.text);
        outlines.append(manual.title + ": " + texts.join(" | "));
    }
    return outlines.join(" // ");
}

QString casesIn(const QString& name, const QByteArray& bytes, const SourceSettings& settings = {})
{
    Corpus corpus = readAs(name, bytes, settings).corpus;
    groupByCase(corpus.steps);
    return outlineOf(casesOf(corpus.steps));
}

QByteArray sheetOf(const QList<QByteArrayList>& rows, const QByteArray& after = {})
{
    QByteArray xml = "<worksheet><sheetData>";
    for (const QByteArrayList& row : rows) {
        xml += "<row>";
        for (const QByteArray& cell : row)
            xml += cell.startsWith("<c") ? cell : "<c t='str'><v>" + cell + "</v></c>";
        xml += "</row>";
    }
    return xml + "</sheetData>" + after + "</worksheet>";
}

QByteArray workbookOf(const QByteArray& first, const QByteArray& second)
{
    return zipped(
        {{"_rels/.rels", "<R><R Id='m' Type='x/officeDocument' Target='/book/main.xml'/></R>"},
         {"book/main.xml", "<w xmlns:r='r'><sheet name='Doors' r:id='a'/><sheet name='Lifts' r:id='b'/></w>"},
         {"book/_rels/main.xml.rels", "<R><R Id='a' Type='x/worksheet' Target='A.xml'/>"
                                      "<R Id='b' Type='x/worksheet' Target='b.xml'/>"
                                      "<R Id='s' Type='x/styles' Target='s.xml'/></R>"},
         {"book/s.xml",
          "<s><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='9'/></cellXfs></s>"},
         {"book/a.xml", first},
         {"book/b.xml", second}});
}

} // namespace

class ManualCasesTest : public QObject {
    Q_OBJECT

private slots:
    void splitsACell_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* steps, const char* expected, const char* read) {
            QTest::newRow(qPrintable(QString(steps).simplified())) << steps << expected << read;
        };
        row("1. Lock\n2. Pull\n3. Push", "1. Red\n3. Shut", "Lock | =Red | Pull | Push | =Shut");
        row("1. Lock\n2. Pull", "Shut", "Lock | Pull | =Shut");
        row("1. Lock\n2. Pull (ER-1)\n3. Push", "1. Shut", "Lock | Pull (ER-1) | =Shut | Push");
        row("&lt;p&gt;Lock&lt;/p&gt;", "", "Lock");
        row("1) Lock\n2) Pull", "Red\nShut", "Lock | =Red | Pull | =Shut");
        row("1、上锁2、拉门", "1、\n2、不开", "上锁 | 拉门 | =不开");
        row("第一步：上锁\n第二步：拉门", "（2）不开", "上锁 | 拉门 | =不开");
        row("1.上锁\n2.5秒后拉门", "无", "上锁 | 5秒后拉门");
        row("① Lock ② Pull", "", "Lock | Pull");
        row("[1]Lock\n[2]Pull\n", "[1]\n[2]Shut", "Lock | Pull | =Shut");
        row("Step 1 - Lock\nStep 2 - Pull", "N/A", "Lock | Pull");
        row("a) Lock\nb) Pull", "", "Lock | Pull");
        row("1 Lock\n2 Pull", "", "Lock | Pull");
        row("- Lock\n- Pull", "- Red\n- Shut", "Lock | =Red | Pull | =Shut");
        row("Lock\nPull it\nvery hard", "", "Lock | Pull it very hard");
        row("1. Set it to 2. Wait 2. Pour 1.5 litres", "", "Set it to 2. Wait | Pour 1.5 litres");
        row("1. Pour\n1.5 litres\n2. Stir", "404: not found", "Pour 1.5 litres | Stir | =404: not found");
        row("1. Fill in\n1) name\n2) age\n2. Save", "", "Fill in 1) name 2) age | Save");
        row("1. Lock\n1.1. Turn\n2. Pull", "1.1. Click", "Lock | Turn | =Click | Pull");
        row("1. Lock\nExpected Result:\nRed\n2. Pull\nExpected Result:\n", "", "Lock | =Red | Pull");
        row("Steps:\n1. Lock\n2. Pull\nExpected:\n1. Red\n2. Shut", "", "Lock | =Red | Pull | =Shut");
        row("Action: Lock Expected: Red Action: Pull", "", "Lock | =Red | Pull");
        row("步骤1：上锁\n预期1：变红\n步骤2：拉门", "", "上锁 | =变红 | 拉门");
        row("Lock\nExpected: Red\nPull\nExpected: Shut", "", "Lock | =Red | Pull | =Shut");
        row("Given a door\nWhen I lock it\nThen it is red\nAnd it holds", "",
            "a door | I lock it | =it is red | =it holds");
        row("1. \"Say \\\"hi\\\"\\nloudly\"\n2. \"Go\"", "1. \"\"\n2. \"Gone\"", "Say \"hi\" loudly | Go | =Gone");
        row("<ol><li><p>Lock <b>it</b></p></li><li>Type <pin></li></ol>", "<p>A&nbsp;&amp; B</p>",
            "Lock it | Type <pin> | =A & B");
        row("Type <script>x</script> as <table name>", "![](a.png)", "Type <script>x</script> as <table name>");
        row("<steps><step><parameterizedString>&lt;P&gt;Lock&lt;/P&gt;</parameterizedString>"
            "<parameterizedString>Red</parameterizedString></step></steps>",
            "", "Lock | =Red");
        row(R"([{"fields":{"Action":"Lock","Data":"","Expected Result":"Red"}},{"step":"Pull"}])", "",
            "Lock | =Red | Pull");
    }

    void splitsACell()
    {
        QFETCH(QString, steps);
        QFETCH(QString, expected);
        QFETCH(QString, read);
        QCOMPARE(casesIn("a.csv", "Title,Steps,Expected\n" + csvRow({"Door", steps, expected})), "Door: " + read);
    }

    void findsTheRoles_data()
    {
        QTest::addColumn<QString>("table");
        const auto row = [](const char* table) { QTest::newRow(qPrintable(QString(table).simplified())) << table; };
        row("Issue Id;Test Summary;Action;Data;Result;Gherkin definition\n1;Door;Lock;;Red;\n1;;Pull;;;");
        row("ID,Title,Test Step,Step Action,Step Expected\n7,Door,,,\n,,1,Lock,Red\n,,2,Pull,");
        row("Name,Step name,Step description,Step expected_results\nDoor,a,Lock,Red\n,b,Pull,");
        row("Title,Steps,Steps (Expected Result),Steps (Step)\nDoor,All of it,Red,Lock\n,,,Pull");
        row("Name,Step 1,Step 2,Expected 1,Expected 2\nDoor,Lock,Pull,Red,");
        row("Name,Step,Expected,Step,Expected\nDoor,Lock,Red,Pull,");
        row("用例名稱*,操作步驟（必填）,預期結果 Expected,测试结果\nDoor,Lock,Red,通过\n,Pull,,");
        row("Test Case #,Test Scenario,Procedure,Expected Outcome,Result\nT1,Door,Lock,Red,Pass\n,,Pull,,Pass");
        row("Test Case Name,Door,\nStep #,Step Details,Expected Results\n1,Lock,Red\n2,Pull,");
        row("Name,Preconditions,Wie,Expected Result\nDoor,1. Shut,1. Lock 2. Pull,1. Red");
        row("Expected 1,Step 2,Step 1,Name\nRed,Pull,Lock,Door");
        row("Case,Step,Description,Expected\nDoor,1,Lock,Red\nDoor,2,Pull,");
        row("Title,Steps,Expect,Keywords,Priority\nDoor,1. Lock 2. Pull,1. Red,smoke,High");
        row("id,case,step,expected\n1,Door,Lock,Red\n2,,Pull,");
    }

    void findsTheRoles()
    {
        QFETCH(QString, table);
        QCOMPARE(casesIn("a.csv", table.toUtf8()), "Door: Lock | =Red | Pull");
    }

    void namesTheColumnsWhenItIsUnclear()
    {
        const QByteArray csv = "Name,Description,Preconditions,Erst,Dann\nDoor,Usual,,Lock,Pull\n";
        const QString message = errorOf([&] { readAs("a.csv", csv); }).message();
        QVERIFY2(message.contains("--column step=") && message.contains("4 “Erst”"), qPrintable(message));
        QCOMPARE(casesIn("a.csv", csv, {.columns = {{"step", "erst,5"}}}), "Door: Lock | Pull");
    }

    void neverTakesCasesForFunctions()
    {
        QVERIFY(errorOf([] { readAs("a.csv", "Name,Description,Priority\nDoor,Usual,High\n"); })
                    .message()
                    .contains("step="));
        QCOMPARE(casesIn("a.csv", "Name,Description,Expected\nDoor,Lock,Red\n"), "Door: Lock | =Red");
        QCOMPARE(readAs("a.csv", "id,term,definition,priority\n1,door,A gate,2\n").kind, SourceKind::Glossary);
        QCOMPARE(readAs("a.csv", "id,function,description,priority\n1,lock,Locks,2\n").kind, SourceKind::Functions);
    }

    void keepsNamesakesApart()
    {
        std::vector<Step> steps =
            readAs("a.csv", "ID,Title,Steps\nC1,Door,Lock\nC2,Door,Pull\nC3,Hall,\n").corpus.steps;
        steps.push_back({.testCase = "Door", .text = "Push", .location = {"/b.csv", 2}});
        groupByCase(steps);
        QCOMPARE(steps.at(1).testCase, "Door ‹C2›");
        QCOMPARE(outlineOf(casesOf(steps)), "Door: Lock // Door: Pull // Door: Push");
        QCOMPARE(casesIn("a.csv", "Title,Steps\nA,Lock\nB,Pull\nA,Push\n"), "A: Lock // B: Pull // A: Push");
        QCOMPARE(casesIn("a.csv", "case,step,functions\nA,Lock,f\nB,Pull,g\nA,Push,h\n"), "A: Lock | Push // B: Pull");
    }

    void saysWhatItLeavesOut()
    {
        const Warnings warnings =
            readAs("a.csv", "Title,Steps\nHall,\nDoor,<steps><compref ref='42'/><step><parameterizedString>Lock"
                            "</parameterizedString></step></steps>\n")
                .warnings;
        QCOMPARE(warnings.size(), 2U);
        QVERIFY(warnings[0].message().contains("42"));
        QVERIFY(warnings[1].message().contains("Hall") && warnings[1].line() == 2);
    }

    void readsCellsThatOnlyStartWithAQuote()
    {
        QCOMPARE(casesIn("a.tsv", "case\tstep\texpected\nA\t\"Up\" or \"Down\"\t\"Busy\" shows\nA\t\"Go\nup\"\t\n"),
                 "A: \"Up\" or \"Down\" | =\"Busy\" shows | Go up");
    }

    void readsAWorkbookAsItLooks()
    {
        const QByteArray doors = sheetOf({{"ID", "Step", "Expected"}, {"1", "Lock", "Shut"}, {"", "Pull", ""}},
                                         "<mergeCells><mergeCell ref='C2:C3'/></mergeCells>");
        const QByteArray lifts = sheetOf({{"ID", "Step", "Expected"}, {"1", "Load", "<c s='1'><v>0.5</v></c>"}});
        QCOMPARE(casesIn("a.xlsx", workbookOf(doors, lifts)), "1: Lock | Pull | =Shut // 1: Load | =50%");
    }

    void showsNumbersAsASheetDoes()
    {
        QCOMPARE(shownNumber(0.1 + 0.2, "General", false), "0.3");
        QCOMPARE(shownNumber(0.125, "0.0%", false), "12.5%");
        QCOMPARE(shownNumber(-1234.5, "[$€-407]#,##0.00_);\\(#,##0.00\\)", false), "(1,234.50)");
        QCOMPARE(shownNumber(7, "\"TC-\"000", false), "TC-007");
        QCOMPARE(shownNumber(45000.75, builtInNumberFormat(22), false), "2023-03-15 18:00");
        QCOMPARE(shownNumber(45000, "yyyy\"年\"m\"月\"d\"日\";@", false), "2023年3月15日");
        QCOMPARE(shownNumber(0, "d-mmm-yy", true), "1-Jan-04");
        QCOMPARE(shownNumber(0.55, "h:mm AM/PM", false), "1:12 PM");
        QCOMPARE(shownNumber(1.5, "[h]:mm", false), "36:00");
    }

    void readsExportsInXml()
    {
        QCOMPARE(casesIn("a.xml", "<testcases><testcase name='Door'><externalid>1</externalid><steps><step><actions>"
                                  "<![CDATA[<p>Lock</p>]]></actions><expectedresults>Red</expectedresults></step>"
                                  "</steps></testcase></testcases>"),
                 "Door: Lock | =Red");
        QCOMPARE(casesIn("a.xml", "<suite><cases><case><id>C1</id><title>Door</title><custom><kind><id>6</id></kind>"
                                  "<steps>Lock\nPull</steps><expected>Shut</expected></custom></case></cases></suite>"),
                 "Door: Lock | Pull | =Shut");
        QCOMPARE(errorOf([] { readAs("a.xml", "<suite>\n<cases><case></suite>"); }).line(), 2);
    }

    void readsTheCasesOfAnyFile()
    {
        const Scratch files;
        const auto read = [&](const QString& name, const QByteArray& bytes) {
            Warnings warnings;
            return outlineOf(readCases(files.write(name, bytes), {}, warnings));
        };
        QCOMPARE(read("Door.txt", "1. Lock\n\nExpected: Red\n2: pull\n"), "Door: Lock | =Red | pull");
        QCOMPARE(read("Door.csv", "step\nLock, twice\nPull\n"), "Door: Lock, twice | Pull");
        QCOMPARE(read("Bare.csv", "Lock\nPull\n"), "Bare: Lock | Pull");
        QCOMPARE(read("all.csv", "Title,Steps\nA,Lock\nB,Pull\n"), "A: Lock // B: Pull");
    }
};

TL_TEST(ManualCasesTest)
#include "manual_cases_test.moc"
