#include "core/coverage/changes.h"
#include "core/coverage/git_diff.h"
#include "core/coverage/source_paths.h"
#include "core/coverage/trace.h"
#include "coverage/reading.h"

#include <QProcess>

using namespace tl;
using namespace tl::testing;

namespace {

QString framesOf(const QString& failure)
{
    QStringList frames;
    for (const TraceFrame& frame : parseTrace(failure))
        frames.append((frame.file + ':' + QString::number(frame.line) + ' ' + frame.function).trimmed());
    return frames.join("; ");
}

QStringList mapped(const QStringList& recorded, const QStringList& local)
{
    const Scratch scratch;
    for (const QString& file : local)
        scratch.write(file, "");
    return mapOntoRoot(recorded, scratch.path());
}

} // namespace

class SourcesAndTracesTest : public QObject {
    Q_OBJECT

private slots:
    void parsesPython()
    {
        QCOMPARE(framesOf("Traceback:\n  File \"/p/t.py\", line 4, in test\n    f()\n  File \"C:\\p\\a.py\", line 9, "
                          "in f\nError"),
                 "C:/p/a.py:9 f; /p/t.py:4 test");
        QCOMPARE(
            framesOf(
                ">   f()\n\ntests/t.py:4: \n_ _ _\npkg/a.py:7: in g\nE   Error: b.py:3: x\n\npkg/a.py:9: KeyError"),
            "pkg/a.py:9; pkg/a.py:7 g; tests/t.py:4");
    }

    void parsesJavaWithItsRootCauseFirst()
    {
        QCOMPARE(framesOf("Error at org.x.T.t(T.java:5) at java.base/java.lang.Thread.run(Thread.java:8) at "
                          "a.B.c(Native Method)\n"
                          "Caused by: Boom\n\tat org.x.A$In.<init>(A.java:12)\n\tat Top.f(Top.java:2)"),
                 "org/x/A.java:12 org.x.A$In.<init>; Top.java:2 Top.f; org/x/T.java:5 org.x.T.t; "
                 "java/lang/Thread.java:8 java.lang.Thread.run");
    }

    void parsesGoogleTestAndGo()
    {
        QCOMPARE(framesOf("/p/a_test.cc:12\nExpected equality\nC:\\p\\b.cpp(7): error\n    a_test.go:9: got "
                          "3\n\t/m/a.go:4 +0x1d"),
                 "/p/a_test.cc:12; C:/p/b.cpp:7; a_test.go:9; /m/a.go:4");
    }

    void parsesJavaScript()
    {
        QCOMPARE(
            framesOf("TypeError: x\n    at new Cart (/my app/(shop)/cart.ts:3:21)\n    at Array.map (<anonymous>)\n"
                     "    at async file:///C:/p/a%20b.mjs:9:1\n    at run (node:internal/test:95:5)\n"
                     " ❯ total src/sum.tsx:4:2\n ❯ src/sum.test.js:8:3\npay@http://ci.test:9876/base/pay.js?1f:6:7"),
            "/my app/(shop)/cart.ts:3 new Cart; C:/p/a b.mjs:9; src/sum.tsx:4 total; src/sum.test.js:8; "
            "/base/pay.js:6 pay");
    }

    void parsesRubyDotNetAndPhp()
    {
        QCOMPARE(framesOf("  # ./my lib/a.rb:10:in `share'\n\tfrom C:/p/b.rb:6:in 'B#split'\nT#t [test/a_test.rb:4]:"),
                 "my lib/a.rb:10 share; C:/p/b.rb:6 B#split; test/a_test.rb:4");
        QCOMPARE(framesOf("   at Shop.Cart.Add(Int32 n) in C:\\p\\Cart.cs:line 12"), "C:/p/Cart.cs:12 Shop.Cart.Add");
        QCOMPARE(framesOf("#0 /p/Cart.php(7): add()\n/p/CartTest.php:15"), "/p/Cart.php:7; /p/CartTest.php:15");
    }

    void doesNotLinkAPackagesFrameToTheProject()
    {
        Run run = readNamed("test,outcome,index.js:1,index.js:2\nt,fail,1,1\n").run;
        run.tests[0].failure = "  at f (/ci/node_modules/x/index.js:1:1)\n  at g (/ci/index.js:2:1)";
        resolveTraces(run);
        QCOMPARE(linesInTrace(run, run.tests[0]), std::vector<std::uint32_t>{1});
    }

    void findsFilesByTheirEndings()
    {
        const QStringList files{"/ci/x/a.c", "a.c", "x/a.c", "y/xa.c"};
        QCOMPARE(filesMeantBy(files, "./x/a.c"), std::vector{2});
        QCOMPARE(filesMeantBy(files, "ci/x/a.c"), std::vector({0, 1, 2}));
        QCOMPARE(filesMeantBy(files, "xa.c"), std::vector{3});
        QCOMPARE(filesMeantBy(files, "z/xa.c"), std::vector<int>());
    }

    void mapsManyFilesOfOneName()
    {
        QStringList recorded{"/ci/src/index.js"};
        QStringList local{"src/index.js"};
        for (int package = 0; package < 50; ++package) {
            local.append(QString("p%1/src/index.js").arg(package));
            recorded.append("/ci/" + local.last());
        }
        QCOMPARE(mapped(recorded, local), local);
    }

    void linksFramesToTheRunsLines()
    {
        Run run = readNamed("test,outcome,/ci/pkg/a.py:7,/ci/pkg/a.py:9,decoder.py:1\nt,fail,1,1,1\n").run;
        run.tests[0].failure = "pkg/a.py:7: in g\npkg/a.py:9: in h\n/usr/lib/python3/json/decoder.py:1: Error";
        resolveTraces(run);
        QCOMPARE(linesInTrace(run, run.tests[0]), std::vector<std::uint32_t>({1, 0}));
    }

    void mapsPathsFromAnotherMachine()
    {
        QCOMPARE(mapped({"C:/ci/src/a.c", "C:/ci/main.c", "C:/ci/gone.c"}, {"src/a.c", "lib/a.c", "main.c"}),
                 QStringList({"src/a.c", "main.c", ""}));
        QCOMPARE(mapped({"org/x/A.java"}, {"core/src/main/java/org/x/A.java"}),
                 QStringList{"core/src/main/java/org/x/A.java"});
        QCOMPARE(mapped({"example.com/m/p/a.go"}, {"p/a.go"}), QStringList{"p/a.go"});
    }

    void neverMapsByBaseNameAlone()
    {
        QCOMPARE(mapped({"/ci/x/util.c", "/ci/y/util.c"}, {"util.c"}), QStringList({"", ""}));
        QCOMPARE(mapped({"/ci/x/util.c"}, {"y/util.c"}), QStringList{""});
        QCOMPARE(mapped({"/usr/include/time.h"}, {"time.h"}), QStringList{""});
        QCOMPARE(mapped({"/ci/src/a.c", "/ci/vendor/z/src/a.c"}, {"src/a.c"}), QStringList({"src/a.c", ""}));
        QCOMPARE(mapped({"x/A.java"}, {"one/x/A.java", "two/x/A.java"}), QStringList{""});
    }

    void unitesTheShardsOfABuildUnderASourceRoot()
    {
        const Scratch scratch;
        scratch.write("src/a.c", "");
        const QString path =
            scratch.write("out/m.csv", "test,outcome,/w1/src/a.c:1,/w2/src/a.c:1\nt,pass,1,0\nu,fail,0,2\n");
        QCOMPARE(pictureOf(readRun({.paths = {path}, .sourceRoot = scratch.path()}).run),
                 "t pass src/a.c:1; u fail src/a.c:1*2");
        const Recording guessed = readRun({{path}});
        QCOMPARE(locateSources(guessed.run.files, guessed.origin.sourceRoot).first(), scratch.path("src/a.c"));
    }

    void readsTheQuotedNamesOfADiff()
    {
        const QString diff = "diff --git a a\n+++ \"q\\\".c\"\n@@ -0,0 +2147483647,2 @@\n";
        QCOMPARE(changedRanges(diff).value("q\".c"), LineRanges({{2147483647, 2147483648}}));
    }

    void findsLinesChangedSinceARevision()
    {
        const Scratch scratch;
        const auto git = [&](const QString& words) {
            return QProcess::execute(
                "git", QStringList{"-C", scratch.path(), "-c", "user.name=T", "-c", "user.email=t@example.org"} +
                           words.split(' '));
        };
        scratch.write("app/路 a.c", "1\n2\n3\n4\n5\n6\n");
        QCOMPARE(git("init -q") + git("add .") + git("commit -qm first"), 0);
        scratch.write("app/路 a.c", "1\n++ two\n3\n4\n6\n");
        scratch.write("app/new.c", "1\n");
        const Run run = readNamed("test,outcome,/ci/new.c:1,/ci/路 a.c:1,/ci/路 a.c:2,/ci/路 a.c:3,/ci/路 a.c:4,/ci/路 "
                                  "a.c:5\nt,fail,1,1,1,1,1,1\n")
                            .run;
        QCOMPARE(changedLines(run, scratch.path("app"), "HEAD"), std::vector({true, false, true, false, true, true}));
        TL_CONTAINS(errorOf([&] { changedLines(run, scratch.path(), "nowhere"); }).message(), "nowhere");
        TL_CONTAINS(errorOf([&] { changedLines(run, scratch.path(), "--output=made"); }).message(), "git says");
        QVERIFY(!QFile::exists(scratch.path("made")));
    }
};

TL_TEST(SourcesAndTracesTest)
#include "sources_and_traces_test.moc"
