#include "coverage/reading.h"

using namespace tl;
using namespace tl::testing;

namespace {

const QByteArray spectra =
    "name\norg.x$A#add(int,int):12\norg.x$A$Inner#run():12\n$Top#f():3\norg.x$A#add(int,int):13\n";
const QByteArray testList = "name,outcome,runtime,stacktrace\norg.x.ATest#adds[1,2],PASS,10,\n"
                            "org.x.ATest#fails,FAIL,20,java.lang.Error: a,PASS,1, at org.x.A.add(A.java:13)\n";

} // namespace

class MatrixFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void readsOurTableHoweverItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto add = [](const char* name, const QByteArray& content) { QTest::newRow(name) << content; };
        add("clean", "test,outcome,b.c:2,a.c:10\nt 1,pass,0,3\nt2,fail,1,0\n");
        add("windows", "\xef\xbb\xbfTest;Outcome;.\\b.c:2;a.c:10\r\nt 1;PASSED;0;3\r\n;;;\r\nt2;Failed;1;0");
        add("title", "Night run\n\ntest\toutcome\tb.c:2\ta.c:10\nt 1\tpass\t\t3.0\n\nt2\tfail\t1\t\n");
        add("quoted", "\"test\",\"outcome\",\"b.c:2\",\"a.c:10\"\n\"t 1\",\"pass\",\"0\",\"3\"\nt2, fail, 1, 0,\n");
        add("reordered", "b.c:2,outcome,a.c:10,test\n0,pass,3,t 1\n1,fail,0,t2\n");
    }

    void readsOurTableHoweverItIsSaved()
    {
        QFETCH(QByteArray, content);
        const Recording recording = readNamed(content);
        QCOMPARE(pictureOf(recording.run), "t 1 pass a.c:10*3; t2 fail b.c:2");
        QCOMPARE(warningsOf(recording), "");
        QVERIFY(!recording.run.listsUnexecutedLines);
    }

    void keepsCellsInPlaceAcrossLongRunsOfZeros()
    {
        constexpr int width = 14;
        QByteArray table = "test,outcome";
        QStringList expected;
        for (int line = 1; line <= width; ++line)
            table += ",a.c:" + QByteArray::number(line);
        for (int line = 1; line <= width; ++line) {
            table += "\nt" + QByteArray::number(line) + ",pass" + QByteArray(",0").repeated(line - 1) + ",10" +
                     QByteArray(",0").repeated(width - line);
            expected.append(QString("t%1 pass a.c:%1*10").arg(line));
        }
        QCOMPARE(pictureOf(readNamed(table).run), expected.join("; "));
    }

    void keepsOddNamesAndHugeCounts()
    {
        const Run run = readNamed("test,outcome,C:\\a.c:1,C:/a.c:2\n\"p[a,\"\"b\"\"\nc]\",fail,1e30,0\nq\",,1,0\n").run;
        QCOMPARE(pictureOf(run), "p[a,\"b\"\nc] fail C:/a.c:1*4294967295; q\" unknown C:/a.c:1");
        QVERIFY(run.listsUnexecutedLines);
    }

    void mergesARepeatedRow()
    {
        const Recording recording = readNamed("test,outcome,a.c:1\nt,fail,1\nt,pass,2\n");
        QCOMPARE(pictureOf(recording.run), "t fail a.c:1*3");
        TL_CONTAINS(warningsOf(recording), ":3: This test was listed before");
    }

    void refusesABrokenTable()
    {
        const QByteArray start = "test,outcome,a.c:1,a.c:2\nt,pass,1,1\n";
        TL_CONTAINS(refusalOf(start + "u,fail,1"), "3: This row has 3 cells");
        TL_CONTAINS(refusalOf(start + "u,fail,1,1,1"), "3: This row has more cells");
        TL_CONTAINS(refusalOf(start + "u,maybe,1,1"), "3: “maybe” is not an outcome");
        TL_CONTAINS(refusalOf(start + "u,fail,1,-1"), "3: “-1” in column 4");
        TL_CONTAINS(refusalOf(start + "u,fail,nan,1"), "3: “nan” in column 3");
        TL_CONTAINS(refusalOf(start + "\"u,fail,1,1\n"), "3: A quote is never closed");
        TL_CONTAINS(refusalOf(start + ",fail,1,1\n"), "3: This row names no test");
    }

    void readsGzoltar()
    {
        const Run run =
            readFolder({{"matrix.txt", "1 1 0 0 +\n0 1 1 0 -\n"}, {"spectra.csv", spectra}, {"tests.csv", testList}})
                .run;
        QCOMPARE(pictureOf(run),
                 "org.x.ATest#adds[1,2] pass org/x/A.java:12; org.x.ATest#fails fail Top.java:3 org/x/A.java:12");
        QCOMPARE(functionsOf(run), "Top.f() A.add(int,int) A.add(int,int)");
        QCOMPARE(run.tests[1].trace.at(0).file, "org/x/A.java");
        QVERIFY(run.listsUnexecutedLines);
    }

    void readsOlderGzoltarFromItsMatrixAlone()
    {
        const Scratch scratch;
        scratch.write("spectra", "org.x.Outer#12,0.0\norg.x.Outer$In#14\n");
        const Recording recording = readRun({{scratch.write("matrix", "1 0 +\n1 1 -\n")}});
        QCOMPARE(pictureOf(recording.run),
                 "test 1 pass org/x/Outer.java:12; test 2 fail org/x/Outer.java:12 org/x/Outer.java:14");
        QCOMPARE(recording.origin.files.size(), 2U);
    }

    void readsGzoltarTestsWithEmptyFields()
    {
        const Files files{{"matrix.txt", "1 0 0 0 -\n"}, {"spectra.csv", spectra}, {"tests.csv", "A#b,FAIL,,\n"}};
        QCOMPARE(pictureOf(readFolder(files).run), "A#b fail org/x/A.java:12");
    }

    void refusesGzoltarFilesThatDoNotFit()
    {
        const auto refusal = [](const QByteArray& matrix) {
            return errorOf([&] {
                       readFolder({{"matrix.txt", matrix}, {"spectra.csv", spectra}, {"tests.csv", testList}});
                   })
                .message();
        };
        TL_CONTAINS(refusal("1 1 0 +\n0 1 1 -\n"), "has 3 cells, but the spectra file names 4");
        TL_CONTAINS(refusal("1 1 0 0 +\n"), "has 1 rows, but tests.csv lists 2");
        TL_CONTAINS(refusal("1 1 0 0 -\n1 1 0 0 +\n"), "not from one run");
        TL_CONTAINS(refusal("1 1 0 0 +\n1 1"), "cut off");
        TL_CONTAINS(refusalOf("1 0 +\n"), "spectra file");
    }

    void readsTcm()
    {
        const Run run =
            readNamed("#metadata\nx\n\n#tests\nt1 PASSED\nt 2 PASSED\nt3 FAILED java.lang.AssertionError\nt4 ERROR\n\n"
                      "#uuts\np.A:f():10\np.A:f():11 | 0\nl7\n\n#groups\n0 1\n\n#matrix\n0 1\n\n0 2 1 1\n2 1\n\n")
                .run;
        QCOMPARE(pictureOf(run), "t1 pass p.A:10; t 2 pass; t3 fail p.A:10*2 p.A:11; t4 error l:7");
        QCOMPARE(functionsOf(run), "- f() f()");
        QCOMPARE(run.tests[2].failure, "java.lang.AssertionError");
    }

    void refusesBrokenTcm()
    {
        const QByteArray start = "#tests\nt1 PASSED\nt2 FAILED\n\n#uuts\na.c:1\n\n#matrix\n0 1\n";
        TL_CONTAINS(refusalOf(start), "1 rows for 2 tests");
        TL_CONTAINS(refusalOf(start + "1 1\n"), "10: A row must hold pairs");
        TL_CONTAINS(refusalOf(start + "0\n"), "10: A row must hold pairs");
        TL_CONTAINS(refusalOf(start + "0 1\n0 1\n"), "11: The matrix has more rows");
    }
};

TL_TEST(MatrixFormatsTest)
#include "matrix_formats_test.moc"
