#include "coverage/reading.h"

using namespace tl;
using namespace tl::testing;

namespace {

QByteArray section(const QByteArray& records, const QByteArray& file = "a.c")
{
    return "SF:" + file + '\n' + records + "end_of_record\n";
}

/// Two tests, since one alone would be aggregate coverage.
Recording readSections(const QByteArray& sections)
{
    return readNamed("TN:t\n" + sections + "TN:u\n");
}

} // namespace

class LcovTest : public QObject {
    Q_OBJECT

private slots:
    void mergesRepeatedSectionsAndLines()
    {
        const Run run = readNamed("# comment\nTN:t1,diff\n" +
                                  section("VER:1\nDA:2,1\nDA:2,2\nDA:3,0\nBRDA:2,0,0,-\nMCDC:1\nXY:1\nLF:99\n") +
                                  section("DA:1,1\n", "x/../b.c") + "TN:t2\n" + section("DA:3,1\n") +
                                  "TN:t1\nKF:a.c\nDA:2,4\nend_of_record\n")
                            .run;
        QCOMPARE(pictureOf(run), "t1 unknown a.c:2*7 b.c:1; t2 unknown a.c:3");
        QCOMPARE(run.lines.size(), 3U);
        QVERIFY(run.listsUnexecutedLines);
    }

    void splitsAtTheFirstColonAndNeverMergesByBaseName()
    {
        QCOMPARE(readSections(section("DA:1,1\n", "C:\\x\\a.c") + section("DA:1,1\n", "C:\\y\\a.c")).run.files,
                 QStringList({"C:/x/a.c", "C:/y/a.c"}));
    }

    void readsEveryFormOfFunction()
    {
        const QByteArray records = "FN:1,_Z3addii\nFN:3,4,f<a, b>\nFNL:0,7,8\nFNA:0,1,g(a,b)\nFNDA:1,x\n"
                                   "DA:2,1\nDA:4,1\nDA:8,1\n";
        QCOMPARE(functionsOf(readSections(section(records)).run), "add(int, int) f<a, b> g(a,b)");
    }

    void readsOddCounts()
    {
        const Recording recording =
            readSections(section("DA:1,-5\nDA:2,1.5e+3\nDA:3,3000000000\nDA:4,18446744073709551615\nDA:4,1\n"));
        QCOMPARE(pictureOf(recording.run), "t unknown a.c:2*1500 a.c:3*3000000000 a.c:4*4294967295; u unknown");
        TL_CONTAINS(warningsOf(recording), "-fprofile-update=atomic");
        TL_CONTAINS(warningsOf(recording), ":6: A count just under 2^64");
    }

    void comparesChecksums()
    {
        const Recording same = readSections(section("DA:1,1,e5\nDA:2,1,SFx\n") + section("DA:1,1,e5\n"));
        QCOMPARE(pictureOf(same.run), "t unknown a.c:1*2 a.c:2; u unknown");
        QVERIFY(!warningsOf(same).contains("checksums"));
        TL_CONTAINS(warningsOf(readSections(section("DA:1,1,e5\n") + section("DA:1,1,e6\n"))),
                    "checksums of a.c differ");
    }

    void namesUnnamedTestsAfterTheirFiles()
    {
        const Files files{{"S.one.info", "TN:\n" + section("DA:1,1\n")},
                          {"S.two.info", section("DA:2,1\n")},
                          {"outcomes.csv", "test,outcome\nS.one,pass\nS.two,fail\n"}};
        QCOMPARE(pictureOf(readFolder(files).run), "S.one pass a.c:1; S.two fail a.c:2");
    }

    void separatesTestsThatLcovSpellsAlike()
    {
        const Files files{{"加法.info", "TN:______\n" + section("DA:1,1\n")},
                          {"减法.info", "TN:______\n" + section("DA:2,1\n")},
                          {"outcomes.csv", "加法,pass\n减法,fail\n"}};
        const QString picture = pictureOf(readFolder(files).run);
        TL_CONTAINS(picture, "加法 pass a.c:1");
        TL_CONTAINS(picture, "减法 fail a.c:2");
    }

    void keepsTheLinesOfAnUnnamedBaseline()
    {
        const Run run =
            readNamed("TN:\n" + section("DA:1,0\nDA:9,0\n") + "TN:t\n" + section("DA:1,1\n") + "TN:u\n").run;
        QCOMPARE(pictureOf(run), "t unknown a.c:1; u unknown");
        QCOMPARE(run.lines.size(), 2U);
    }

    void explainsAggregateCoverage()
    {
        TL_CONTAINS(refusalOf("TN:\n" + section("DA:1,1\n")), "aggregate coverage");
        TL_CONTAINS(refusalOf("TN:all\n" + section("DA:1,1\n")), "testloom-cli record");
    }

    void warnsOfCountersThatWereNeverReset()
    {
        const QByteArray two = "TN:b\n" + section("DA:1,2\nDA:2,1\n") + "TN:a\n" + section("DA:1,1\n");
        TL_CONTAINS(warningsOf(readNamed(two + "TN:c\n" + section("DA:1,3\nDA:2,1\n"))), "never reset");
        QVERIFY(!warningsOf(readNamed(two + "TN:c\n" + section("DA:1,9\n"))).contains("never reset"));
    }

    void refusesWhatIsBroken()
    {
        TL_CONTAINS(refusalOf("TN:t\nSF:a.c\nDA:1,1\n"), "3: The file is cut off");
        TL_CONTAINS(refusalOf("TN:t\n" + section("DA:1\n")), "3: “DA:1” is not DA:line,count");
        TL_CONTAINS(refusalOf("TN:t\nDA:1,1\n"), "2: This DA record stands outside");
    }

    void leavesOutABrokenFileInAFolderWholly()
    {
        const Recording recording = readFolder({{"a.info", "TN:a\n" + section("DA:1,1\n")},
                                                {"b.info", "TN:b\nSF:z.c\nDA:1,1\n"},
                                                {"c.info", "TN:c\n" + section("DA:2,1\n")},
                                                {"notes.txt", "Hello"}});
        QCOMPARE(pictureOf(recording.run), "a unknown a.c:1; c unknown a.c:2");
        QCOMPARE(recording.run.files, QStringList{"a.c"});
        TL_CONTAINS(warningsOf(recording), "b.info:3: The file is cut off");
    }
};

TL_TEST(LcovTest)
#include "lcov_test.moc"
