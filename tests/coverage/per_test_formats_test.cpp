#include "coverage/reading.h"

using namespace tl;
using namespace tl::testing;

namespace {

const QByteArray outcomes = "test,outcome\nS.a,pass\nS.b,fail\n";

QByteArray gcov(const QByteArray& lines, const QByteArray& object = "m")
{
    return QByteArray(
               "{'format_version': '1', 'gcc_version': '12', 'current_working_directory': '/p/build', 'data_file': '" +
               object +
               ".gcda', 'files': [{'file': '../m.c', 'functions': [{'name': '_Z1f', 'demangled_name': 'f()', "
               "'start_line': 1, "
               "'end_line': 2}], 'lines': [" +
               lines + "]}]}\n")
        .replace('\'', '"');
}

QByteArray gcovLine(int number, const QByteArray& count = "1")
{
    return "{'line_number': " + QByteArray::number(number) + ", 'count': " + count + '}';
}

QByteArray jacoco(const QByteArray& lines)
{
    return "<?xml version='1.0'?><!DOCTYPE report PUBLIC '-JACOCO-' 'report.dtd'><report name='r'><group><group>"
           "<package name='org/x'><class name='org/x/A' sourcefilename='A.java'><method name='add' line='3'/></class>"
           "<sourcefile name='A.java'>" +
           lines + "</sourcefile></package></group></group></report>";
}

QByteArray cobertura(const QByteArray& sources, const QByteArray& classes)
{
    return "<coverage><sources>" + sources + "</sources><packages><package><classes>" + classes +
           "</classes></package></packages></coverage>";
}

} // namespace

class PerTestFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void sumsGcovLinesOverTemplatesAndObjects()
    {
        const Run run =
            readFolder({{"outcomes.csv", outcomes},
                        {"S.a.gcov.json",
                         gcov(gcovLine(1) + ',' + gcovLine(1, "2") + ',' + gcovLine(3, "0")) + gcov(gcovLine(1), "n")},
                        {"S.b.json", gcov(gcovLine(1, "3000000000") + ',' + gcovLine(2, "18446744073709551615"))}})
                .run;
        QCOMPARE(pictureOf(run), "S.a pass /p/m.c:1*4; S.b fail /p/m.c:1*3000000000 /p/m.c:2*4294967295");
        QCOMPARE(functionsOf(run), "f() f() -");
    }

    void takesAFolderForATest()
    {
        const Files files{{"outcomes.csv", outcomes},
                          {"S.a/lib/m.gcov.json", gcov(gcovLine(1))},
                          {"S.a/n.gcov.json", gcov(gcovLine(2), "n")},
                          {"S.b/lib/m.gcov.json", gcov(gcovLine(2))}};
        QCOMPARE(pictureOf(readFolder(files).run), "S.a pass /p/m.c:1 /p/m.c:2; S.b fail /p/m.c:2");
    }

    void takesFoldersForTheSlashesInAName()
    {
        const Files files{{"outcomes.csv", "A/P.V/0,pass\nB/P.V/0,fail\n"},
                          {"A/P.V/0.json", gcov(gcovLine(1))},
                          {"B/P.V/0.json", gcov(gcovLine(2))}};
        QCOMPARE(pictureOf(readFolder(files).run), "A/P.V/0 pass /p/m.c:1; B/P.V/0 fail /p/m.c:2");
    }

    void doesNotTakeObjectFilesForTests()
    {
        const Files files{
            {"outcomes.csv", outcomes}, {"m.gcov.json", gcov(gcovLine(1))}, {"n.gcov.json", gcov(gcovLine(2), "n")}};
        TL_CONTAINS(errorOf([&] { readFolder(files); }).message(), "aggregate coverage");
    }

    void pointsLlvmUsersToLcov()
    {
        TL_CONTAINS(refusalOf("{\"data\": [], \"type\": \"llvm.coverage.json.export\"}"), "-format=lcov");
    }

    void addsTheLineThatThrewToJacoco()
    {
        const Run run =
            readFolder({{"org.x.ATest.adds.xml", jacoco("<line nr='3' mi='0' ci='7'/><line nr='4' mi='2' ci='0'/>")},
                        {"org.x.ATest.throws.xml", jacoco("<line nr='3' mi='1' ci='2'/><line nr='4' mi='2' ci='0'/>")},
                        {"TEST-A.xml",
                         "<testsuite><testcase classname='org.x.ATest' name='adds'/><testcase classname='org.x.ATest' "
                         "name='throws'><error>Boom\n\tat org.x.A.add(A.java:4)</error></testcase></testsuite>"}})
                .run;
        QCOMPARE(pictureOf(run),
                 "org.x.ATest.adds pass org/x/A.java:3; org.x.ATest.throws error org/x/A.java:3 org/x/A.java:4");
        QCOMPARE(functionsOf(run), "A.add A.add");
    }

    void countsCoberturaLinesOnce()
    {
        const QByteArray classes =
            "<class filename='a.py'><methods><method name='f'><lines><line number='2' hits='5'/></lines></method>"
            "</methods><lines><line number='2' hits='5'/><line number='3' hits='0'/></lines></class>"
            "<class filename='a.py'><lines><line number='7' hits='1'/><line number='7' hits='1'/></lines></class>";
        const Run run =
            readFolder({{"outcomes.csv", outcomes}, {"S.b.xml", cobertura("<source>/p</source>", classes)}}).run;
        QCOMPARE(pictureOf(run), "S.b fail /p/a.py:2*5 /p/a.py:7*2");
        QCOMPARE(functionsOf(run), "f - -");
    }

    void reportsAnAmbiguousCoberturaRoot()
    {
        const QByteArray report =
            cobertura("<source>/no/p</source><source>/no/q</source>",
                      "<class filename='a.py'><lines><line number='1' hits='1'/></lines></class>");
        TL_CONTAINS(warningsOf(readFolder({{"outcomes.csv", outcomes}, {"S.a.xml", report}})), "ambiguous");
    }

    void mergesGoBlocks()
    {
        const QByteArray blocks = "x.io/a b:c.go:1.5,2.9 1 1\nx.io/a b:c.go:2.9,3.2 1 0\n";
        const Run run = readFolder({{"outcomes.csv", outcomes},
                                    {"a.out", "mode: set\n" + blocks + "mode: set\n" + blocks},
                                    {"b.out", "mode: count\n" + blocks + blocks}})
                            .run;
        QCOMPARE(pictureOf(run), "a pass x.io/a b:c.go:1 x.io/a b:c.go:2; b fail x.io/a b:c.go:1*2 x.io/a b:c.go:2*2");
        QCOMPARE(run.lines.size(), 3U);
    }

    void dropsGoLinesThatHoldNoCode()
    {
        const QByteArray source = "func f() {\n\t// note\n\n\ts := \"/*\" + `\n// text\n`\n\t/* one\n\ttwo */\n"
                                  "\tg('\"', func() { /* } */\n\t})\n} // end\n";
        const Run run =
            readFolder(
                {{"outcomes.csv", outcomes}, {"a.go", source}, {"b.out", "mode: set\nx.io/m/a.go:1.10,11.2 2 1\n"}})
                .run;
        QCOMPARE(pictureOf(run).remove("x.io/m/a.go:"), "b fail 1 4 5 6 9");
        QCOMPARE(run.lines.size(), 5U);
    }

    void keepsGoLinesWhoseSourceHasChanged()
    {
        const Recording recording = readFolder({{"outcomes.csv", outcomes},
                                                {"a.go", "// new\nfunc f() {\n}\n"},
                                                {"b.out", "mode: set\na.go:1.10,2.2 1 1\n"}});
        QCOMPARE(pictureOf(recording.run), "b fail a.go:1 a.go:2");
        TL_CONTAINS(warningsOf(recording), "changed since the tests ran (1): a.go");
    }

    void refusesAGcovLineWithNoCount()
    {
        TL_CONTAINS(refusalOf(gcov(gcovLine(1) + ",\n{'line_number': 2}")), "2: A source line lacks");
    }

    void refusesBrokenGoBlocks()
    {
        TL_CONTAINS(refusalOf("mode: set\na.go:1.1,2.2 1"), "2: “a.go:1.1,2.2 1” is not");
        TL_CONTAINS(refusalOf("mode: set\na.go:1.1,2000000000.2 1 1"), "is not file:line");
    }

    void leavesOutATotalBesideNamedTests()
    {
        const Recording recording =
            readFolder({{"m.csv", "test,outcome,a.go:1\nt,fail,1\n"}, {"total.out", "mode: set\na.go:1.1,1.2 1 1\n"}});
        QCOMPARE(pictureOf(recording.run), "t fail a.go:1");
        TL_CONTAINS(warningsOf(recording), "total.out: Coverage here that belongs to no test");
    }

    void refusesHostileXml()
    {
        TL_CONTAINS(refusalOf(jacoco("\n<line nr='3' ci='1'/>").chopped(20)), "2: The XML is cut off");
        TL_CONTAINS(refusalOf(jacoco(QByteArray("<a>").repeated(100'000))), "limit of 256 levels");
        TL_CONTAINS(refusalOf(jacoco("<line nr='x'/>")), "“nr” is missing");
        TL_CONTAINS(refusalOf("<!DOCTYPE testsuite [<!ENTITY a SYSTEM 'outcomes.csv'>]><testsuite>&a;</testsuite>"),
                    "declares entities");
    }
};

TL_TEST(PerTestFormatsTest)
#include "per_test_formats_test.moc"
