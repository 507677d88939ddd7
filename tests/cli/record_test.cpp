#include "core/run/record.h"
#include "coverage/reading.h"

#include <QJsonArray>

using namespace tl;
using namespace tl::testing;

namespace {

/// Called with a test's name and a folder. It covers line 1, and then does what the name says.
const QByteArray script = "printf 'SF:a.c\\nDA:1,1\\nDA:2,0\\nend_of_record\\n' > \"$2/c.info\"\n"
                          "case \"$1\" in\n"
                          "fails) echo 'a.c:1: wrong'; exit 3;;\n"
                          "hangs) sleep 60;;\n"
                          "crashes) kill -SEGV $$;;\n"
                          "skips) echo 'skips,skip' > \"$2/r.csv\";;\n"
                          "absent) echo '<testsuites/>' > \"$2/r.xml\";;\n"
                          "gone) echo 'testing: warning: no tests to run';;\n"
                          "elsewhere) echo 'ok  m/a 0.1s [no tests to run]'; echo 'ok  m/b 0.1s';;\n"
                          "idle) rm \"$2/c.info\";;\n"
                          "esac\n";

CliResult record(const Scratch& scratch, const QByteArray& tests, const QStringList& command)
{
    return runCli(QStringList{"record", scratch.write("list", tests), scratch.path("out"), "--time-limit", "2",
                              "--jobs", "2", "--json", "--"} +
                  command);
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void gathersEveryKindOfOutcome()
    {
        const Scratch scratch;
        const QString odd = "p[$(touch " + scratch.path("made") + "); {dir} <&>]";
        const CliResult result = record(scratch, "fails\r\nhangs\ncrashes\n\nskips\nabsent\n" + odd.toUtf8(),
                                        {"sh", scratch.write("test.sh", script), "{test}", "{dir}"});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        QCOMPARE(result.json()["tests"].toArray().size(), 6);
        TL_CONTAINS(result.err, "no test called absent");
        const Run run = readRun({{scratch.path("out")}}).run;
        QCOMPARE(pictureOf(run),
                 "fails fail a.c:1; hangs error a.c:1; crashes error a.c:1; skips skip a.c:1; absent unknown a.c:1; " +
                     odd + " pass a.c:1");
        QCOMPARE(run.lines.size(), 2U);
        QCOMPARE(run.tests[0].trace.at(0).file, "a.c");
        TL_CONTAINS(run.tests[1].failure, "time limit of 2 s");
        QVERIFY(!QFile::exists(scratch.path("made")));
    }

    void keepsEachNameOfAPlainList()
    {
        const Scratch scratch;
        record(scratch, "works.\nmerge,diff\nopens it\n", {"sh", scratch.write("test.sh", script), "{test}", "{dir}"});
        QCOMPARE(pictureOf(readRun({{scratch.path("out")}}).run),
                 "works. pass a.c:1; merge,diff pass a.c:1; opens it pass a.c:1");
    }

    void doesNotPassATestThatWasNeverFound()
    {
        const Scratch scratch;
        const CliResult result =
            record(scratch, "gone\nelsewhere\nidle\n", {"sh", scratch.write("test.sh", script), "{test}", "{dir}"});
        QCOMPARE(pictureOf(readRun({{scratch.path("out")}}).run),
                 "gone unknown a.c:1; elsewhere pass a.c:1; idle pass");
        TL_CONTAINS(result.err, "no test called gone");
        TL_CONTAINS(result.err, "idle passed, but ran no measured line");
    }

    void keepsTheLastRecordingWhenOneFails()
    {
        const Scratch scratch;
        scratch.write("out/coverage.info", "before");
        TL_CONTAINS(record(scratch, "t", {"true", "{test}"}).err, "No test left any coverage");
        TL_CONTAINS(record(scratch, "t", {scratch.path("missing"), "{test}"}).err, "cannot be started");
        TL_CONTAINS(record(scratch, "\n", {"true", "{test}"}).err, "names no test");
        QCOMPARE(record(scratch, "t", {"true"}).status, 2);
        QCOMPARE(contentOf(scratch.path("out/coverage.info")), "before");
    }

    void readsGoogleTestsList()
    {
        const Scratch scratch;
        const QByteArray list =
            "Running main() from gtest_main.cc\nS.\n  a\n  b\nPre/P.  # TypeParam = int\n  V/0  # GetParam() = 1\n";
        QCOMPARE(readTestList(scratch.write("list", list)), QStringList({"S.a", "S.b", "Pre/P.V/0"}));
    }
};

TL_TEST(RecordTest)
#include "record_test.moc"
