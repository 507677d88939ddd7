#include "core/debugging/localizing.h"
#include "core/debugging/runs.h"
#include "core/importing/import.h"
#include "core/importing/run_import.h"
#include "coverage/reading.h"

#include <QFileInfo>

using namespace tl;
using namespace tl::testing;

namespace {

const QByteArray tracefile = "TN:t\nSF:a.c\nFN:1,f\nDA:1,1\nDA:2,0\nDA:900,3000000000\nend_of_record\nTN:u\nSF:b.c\nDA:"
                             "5,200\nend_of_record\nTN:v\n";
const QByteArray outcomes = "test,outcome,failure\nt,fail,a.c:900: wrong\nu,pass,\nv,flaky,\nw,fail,\n";

struct Imported {
    Scratch scratch;
    QString coverage = scratch.write("night/all.info", tracefile);
    QString results = scratch.write("night/outcomes.csv", outcomes);
    ProjectFile project = ProjectFile::openOrCreate(scratch.path("p"));
    RunRequest request{{scratch.path("night")}};
    qint64 id = importRun(project, request).summary.id;
};

} // namespace

class RunsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsARunWholeWithoutItsFiles()
    {
        const Imported made;
        const Recording read = readRun(made.request);
        QVERIFY(QDir(made.scratch.path("night")).removeRecursively());
        const OpenRun opened = openRun(RunRequest{{made.project.path()}});
        QCOMPARE(opened.name, "night");
        QCOMPARE(pictureOf(opened.run), "t fail a.c:1 a.c:900*3000000000; u pass b.c:5*200; v flaky");
        QCOMPARE(functionsOf(opened.run), "f f f -");
        QVERIFY(opened.run.listsUnexecutedLines);
        QCOMPARE(opened.run.tests[0].trace.at(0).line, 900);
        QCOMPARE(opened.origin.unmatched.failing, QStringList{"w"});
        QCOMPARE(warningsOf({{}, opened.origin}), warningsOf(read));
        QVERIFY(opened.origin.files == read.origin.files);
        QVERIFY(!hasChanged(opened.origin));
    }

    void keepsSeveralRuns()
    {
        Imported made;
        const RunSummary second = importRun(made.project, made.request).summary;
        QCOMPARE(second.name, "night 2");
        QCOMPARE(QList({second.tests, second.failing, second.lines}), QList({3, 1, 4}));
        QCOMPARE(findRun(made.project), second.id);
        QCOMPARE(findRun(made.project, "NIGHT"), made.id);
        TL_CONTAINS(errorOf([&] { findRun(made.project, "day"); }).message(), "night 2, night");
        TL_CONTAINS(errorOf([&] { renameRun(made.project, made.id, "night 2"); }).message(), "already");
    }

    void givesLaterResultsToTheLatestRun()
    {
        Imported made;
        importRun(made.project, {{made.coverage}});
        const ImportedRun joined = importRun(made.project, {{made.results}});
        QCOMPARE(listRuns(made.project).size(), 2U);
        QCOMPARE(joined.summary.failing, 1);
        QCOMPARE(reloadRun(made.project, joined.summary.id).summary.failing, 1);
    }

    void undoesMarksAndRemoval()
    {
        Imported made;
        ProjectFile& project = made.project;
        setVerdict(project, made.id, "u", true);
        setLineMark(project, made.id, {"a.c", 1}, LineMark::Innocent);
        const Marks marks{{{"u", true}}, {{{"a.c", 1}, LineMark::Innocent}}};
        project.revert(project.record([&] {
            setVerdict(project, made.id, "u", std::nullopt);
            setLineMark(project, made.id, {"a.c", 1}, LineMark::Faulty);
        }));
        QVERIFY(loadMarks(project, made.id) == marks);

        const QString before = pictureOf(loadRun(project, made.id));
        const QByteArray removal = project.record([&] { removeRun(project, made.id); });
        QCOMPARE(project.integer("SELECT count(*) FROM run_test"), 0);
        project.revert(removal);
        QCOMPARE(pictureOf(loadRun(project, made.id)), before);
        QVERIFY(loadMarks(project, made.id) == marks);
    }

    void noticesChangesAndReloads()
    {
        Imported made;
        setVerdict(made.project, made.id, "u", false);
        QVERIFY(!hasChanged(loadRunOrigin(made.project, made.id)));
        made.scratch.write("night/outcomes.csv", "t,pass\nu,pass\n");
        QVERIFY(hasChanged(loadRunOrigin(made.project, made.id)));
        QCOMPARE(reloadRun(made.project, made.id).summary.failing, 0);
        QVERIFY(!hasChanged(loadRunOrigin(made.project, made.id)));
        QCOMPARE(loadMarks(made.project, made.id).verdicts.size(), 1U);

        QFile added(made.scratch.write("night/more.info", tracefile));
        QVERIFY(added.open(QIODevice::ReadWrite));
        added.setFileTime(QDateTime::currentDateTime().addSecs(1), QFile::FileModificationTime);
        QVERIFY(hasChanged(loadRunOrigin(made.project, made.id)));
    }

    void staysAsItWasAfterBadInputOrCancel()
    {
        Imported made;
        const QByteArray before = contentOf(made.project.path());
        const Progress cancelling([](const QString& stage, qint64 done, qint64) {
            if (stage.startsWith("Storing") && done == 1)
                throw Cancelled();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, importRun(made.project, made.request, {}, cancelling));
        made.scratch.write("night/all.info", tracefile.left(30));
        QCOMPARE(errorOf([&] { importRun(made.project, {{made.coverage}}); }).file(), made.coverage);
        QCOMPARE(errorOf([&] { reloadRun(made.project, made.id); }).file(), made.coverage);
        QCOMPARE(contentOf(made.project.path()), before);
    }

    void refusesADamagedRun()
    {
        Imported made;
        made.project.execute("UPDATE run_test SET hits = x'7e'");
        TL_CONTAINS(errorOf([&] { loadRun(made.project, made.id); }).message(), "damaged");
    }

    void marksFollowTheirLinesThroughAnEdit()
    {
        const Scratch files;
        const auto record = [&](const QByteArray& source) {
            files.write("run/a.c", source);
            QByteArray table = "test,outcome";
            for (int line = 1; line <= source.count('\n'); ++line)
                table += ",a.c:" + QByteArray::number(line);
            return files.write("run/coverage.csv", table + "\nt,fail" + ",1"_ba.repeated(source.count('\n')) + '\n');
        };
        ProjectFile project = ProjectFile::openOrCreate(files.path("p"));
        const qint64 id = importRun(project, {.paths = {record("a;\nb;\nx++;\nc;\nd;\nx++;\ne;\nf;\ng;\nh;\n")},
                                              .sourceRoot = files.path("run")})
                              .summary.id;
        const Run run = loadRun(project, id);
        markLines(project, id, run, {files.path("run/a.c")}, {0, 5}, LineMark::Innocent);
        markLines(project, id, run, {files.path("run/a.c")}, {7}, LineMark::Faulty);

        // The first line is removed, two are added, and the faulty one is mended.
        record("new;\nnewer;\nb;\nx++;\nc;\nd;\n  x++;\ne;\nmended;\ng;\nh;\n");
        const ImportedRun reloaded = reloadRun(project, id);
        QCOMPARE(loadMarks(project, id),
                 Marks({{}, {{{"a.c", 7}, LineMark::Innocent}, {{"a.c", 9}, LineMark::Faulty}}}));
        QCOMPARE(reloaded.warnings.back().text(),
                 "a.c:1: The line that was marked here is gone, so its mark was removed.");
    }

    void aStrayReportInACheckoutChangesNoRun()
    {
        Imported made;
        made.scratch.write("checkout/manual.md", "A manual.");
        const QString report = made.scratch.write("checkout/old/outcomes.csv", "test,outcome\nt,pass\n");
        const ImportReport imported = importSources(made.project, {{made.scratch.path("checkout")}});
        QVERIFY(imported.warnings.at(0).message().contains("were not read"));
        QCOMPARE(loadRun(made.project, made.id).tests[0].outcome, Outcome::Failed);
        importSources(made.project, {{QFileInfo(report).path()}});
        QCOMPARE(loadRun(made.project, made.id).tests[0].outcome, Outcome::Passed);
    }
};

TL_TEST(RunsTest)
#include "runs_test.moc"
