#include "core/corpus/calls.h"
#include "core/debugging/runs.h"
#include "core/importing/sources.h"
#include "core/store/corpus_store.h"
#include "core/store/draft_store.h"
#include "core/store/migrations.h"
#include "core/store/plumbing_store.h"
#include "core/store/review_store.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

/// The fixtures are files as releases saved them. None is ever made anew.
class ReleasedProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void opensWhole_data()
    {
        QTest::addColumn<QString>("fixture");
        for (int version = 1; version <= migrations().size(); ++version)
            QTest::addRow("%d", version) << QString("tests/project/fixtures/v%1.testloom").arg(version);
    }

    void opensWhole()
    {
        QFETCH(QString, fixture);
        const Scratch scratch;
        const QString path = scratch.write("p.testloom", contentOf(sourcePath(fixture)));
        const ProjectFile project = ProjectFile::open(path);
        QCOMPARE(project.integer("PRAGMA user_version"), migrations().size());

        const SourceSummary suite = listSources(project).at(0);
        QCOMPARE(suite.description, "1 document, 2 functions, 2 steps, 1 glossary entry");
        QCOMPARE(suite.source.settings.excludes, QStringList{"old/*"});
        QCOMPARE(suite.warnings.at(0).line(), 1);
        QVERIFY(runCli({"export", path, "functions"}).out.contains("In Mbit/s."));
        QVERIFY(runCli({"export", path, "history"}).out.contains("Open a pipe"));
        const QByteArray review = runCli({"export", path, "concepts"}).out;
        for (const char* row : {"tunnel,accepted,pipe", "port,accepted", "Static Tunnel,added", "idle,rejected"})
            QVERIFY2(review.contains(row), row);
        QCOMPARE(runCli({"info", path, "--json"}).json()["concepts"], 6);
        QCOMPARE(runCli({"recommend", path, "interface", "--json"}).json()["results"][0]["function"], "net.check_port");

        const OpenRun open = openRun(project, findRun(project));
        QCOMPARE(open.run.tests.size(), 3);
        QCOMPARE(open.run.lines.size(), 4);
        QCOMPARE(open.run.functions, QStringList{"open"});
        QCOMPARE(open.run.tests[0].outcome, Outcome::Failed);
        QCOMPARE(open.run.tests[0].hits.at(1).count, 300);
        QCOMPARE(open.run.tests[0].trace.at(0).line, 2);
        const Marks marks{{{"b", true}}, {{{"net.c", 1}, LineMark::Innocent}, {{"net.c", 2}, LineMark::Faulty}}};
        QCOMPARE(open.marks, marks);
    }

    void formatTwoKeepsWhatDraftsNeed()
    {
        const Scratch scratch;
        const ProjectFile project =
            ProjectFile::open(scratch.write("p.testloom", contentOf(sourcePath("tests/project/fixtures/v2.testloom"))));
        const Corpus corpus = loadCorpus(project);
        const Function& function = corpus.functions.back();
        QCOMPARE(function.definition.identity, "/srv/team/more/lib.py::Tunnel.create");
        QCOMPARE(function.definition.kind, Definition::Kind::Method);
        QCOMPARE(function.parameters.at(0).defaultValue.value_or(QString()), "10");
        QCOMPARE(unpackCalls(corpus.steps.back().calls),
                 std::vector<Call>({{"Tunnel.create", "tunnel", "create", {{"speed", "1"}}, {"port"}}}));
        QCOMPARE(loadMarkContexts(project, findRun(project)).at({"net.c", 2}).trimmed(), "open();");
    }

    void formatThreeKeepsTheSourceAndTheTrials()
    {
        const Scratch scratch;
        const ProjectFile project =
            ProjectFile::open(scratch.write("p.testloom", contentOf(sourcePath("tests/project/fixtures/v3.testloom"))));
        const OpenRun open = openRun(project, findRun(project));
        QCOMPARE(codeOf(open.run, 1), "open();");
        QCOMPARE(open.run.tests[0].file, "net_test.c");
        QCOMPARE(open.run.tests[0].seconds, 0.25);
        QCOMPARE(open.trials.seconds, 1.5);
        const TriedChange& tried = open.trials.changes.at(0);
        QCOMPARE(changeText(tried.change), "without `open();`");
        QCOMPARE(tried.effects, (std::map<int, Effect>{{0, Effect::Mended}, {1, Effect::Survived}}));
    }

    void formatFourKeepsPlumbingDismissalsAndDrafts()
    {
        const Scratch scratch;
        const ProjectFile project =
            ProjectFile::open(scratch.write("p.testloom", contentOf(sourcePath("tests/project/fixtures/v4.testloom"))));
        QStringList marks;
        for (const PlumbingMark& mark : loadPlumbing(project))
            marks << mark.identity + mark.folder;
        marks.sort();
        QCOMPARE(marks, QStringList({"/srv/team/helpers", "/srv/team/more/lib.py::Tunnel.create"}));

        const Dismissal dismissal = loadReview(project).dismissals.at(0);
        QCOMPARE(dismissal.kind, "synonym");
        QCOMPARE(dismissal.terms, QStringList({"door", "port"}));

        const StoredCase drafted = loadStoredCases(project).at(0);
        QCOMPARE(drafted.title, "Open a tunnel");
        QCOMPARE(drafted.steps.at(0)[u"text"], "Create a static tunnel");
        QCOMPARE(drafted.file, "/srv/team/suite/test_tunnel.py");
    }
};

TL_TEST(ReleasedProjectsTest)
#include "released_projects_test.moc"
