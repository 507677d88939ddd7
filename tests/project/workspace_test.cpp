#include "core/importing/import.h"
#include "core/importing/source_changes.h"
#include "core/reviewing/review.h"
#include "core/store/corpus_store.h"
#include "core/workspace/workspace.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

struct WatchedProject {
    Scratch files;
    QString path = files.path("p.testloom");

    WatchedProject()
    {
        files.write("repo/manual.md", "The clerks opened 销售订单.");
        files.write("repo/ports.py", "def open_port(): pass\n");
        importSources(path, {{files.path("repo")}});
    }

    std::shared_ptr<ProjectFile> open() const { return std::make_shared<ProjectFile>(ProjectFile::open(path)); }
    bool isOutdated() const { return !findOutdatedSources(*open()).empty(); }
};

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void buildsOneSnapshotAndOneRecommenderForEachState()
    {
        const WatchedProject project;
        Jobs jobs;
        Workspace workspace(project.open(), jobs);
        const SnapshotPtr first = workspace.snapshotNow();
        QCOMPARE(&workspace.snapshotNow()->recommender(), &first->recommender());
        workspace.writeNow([](ProjectFile& file) { decideTerms(file, {"clerk"}, TermState::Added); });
        QCOMPARE(workspace.snapshotNow()->review.decisions.size(), 1U);
        QCOMPARE(workspace.snapshot()->analysis, first->analysis);
    }

    void aCacheWriteIsNoOutsideChange()
    {
        const WatchedProject project;
        const auto file = project.open();

        Jobs jobs;
        Workspace workspace(file, jobs);
        workspace.follow();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.isSnapshotCurrent() && jobs.isIdle(), patienceMs);
        QVERIFY(workspace.snapshot()->hasNewAnalysis);
        QVERIFY(!loadSnapshot(*project.open())->hasNewAnalysis);
        QVERIFY(!file->takeOutsideChange());

        QCOMPARE(runCli({"recommend", project.path, "open"}).status, 0);
        QVERIFY(file->cached("weights", {}));
        QVERIFY(!file->takeOutsideChange());
        QCOMPARE(runCli({"review", project.path, "--add", "clerk"}).status, 0);
        QVERIFY(file->takeOutsideChange());
    }

    void savedWeightsServeOnlyWhileTheyFit()
    {
        const Scratch sample;
        runCli({"sample", sample.path()});
        const QStringList ask = {"recommend", sample.path("depot.testloom"), "Verify the stock", "--json"};
        const auto learnsAgain = [&] {
            const SnapshotPtr snapshot = loadSnapshot(ProjectFile::open(ask[1]));
            snapshot->recommender().recommend({"stock"});
            return !snapshot->votesToSave().isEmpty();
        };
        QVERIFY(learnsAgain());
        const QByteArray learned = runCli(ask).out;
        QVERIFY(!learnsAgain());
        QCOMPARE(runCli(ask).out, learned);
        ProjectFile project = ProjectFile::open(ask[1]);
        recordStep(project, {{}, "Verify the stock", {"stock.add_stock"}});
        QVERIFY(learnsAgain());
    }

    void aReaderAnswersWhileAnotherProgramWrites()
    {
        const WatchedProject project;
        const auto writer = project.open();
        writer->write([&] {
            writer->run("INSERT INTO cache VALUES ('large', x'', zeroblob(20000000))");
            QCOMPARE(runCli({"recommend", project.path, "open a port", "--json"}).json()["results"][0]["function"],
                     "ports.open_port");
        });
    }

    void anImportHoldsNoLockWhileItReadsFiles()
    {
        const WatchedProject project;
        project.files.write("repo/more.md", "More.");
        int decided = 0;
        importSources(project.path, {{project.files.path("repo")}}, Progress([&](const QString& stage, qint64, qint64) {
                          if (const auto other = stage.startsWith("Reading") ? project.open() : nullptr)
                              other->writeWithoutWaiting(
                                  [&] { decideTerms(*other, {u"term %1"_s.arg(++decided)}, TermState::Added); });
                      }));
        QCOMPARE(decided, 1);
    }

    void noticesOnlyTheChangesThatMatter()
    {
        const WatchedProject project;
        project.files.write("repo/run.log", "started");
        project.files.write("repo/.ports.py.swp", "def");
        project.files.write("repo/results.xml", "<testsuite><testcase name='a'/></testsuite>");
        QVERIFY(!project.isOutdated());
        const QString added = project.files.write("repo/new/links.py", "def open_link(): pass\n");
        QVERIFY(project.isOutdated());
        QFile::remove(added);
        QVERIFY(!project.isOutdated());
        QFile::remove(project.files.path("repo/manual.md"));
        QVERIFY(project.isOutdated());
    }

    void saysThatADictionaryIsMissingAndCachesApart_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("package");
        QTest::newRow("English") << "TESTLOOM_WORDNET"
                                 << "wordnet-base";
        QTest::newRow("Chinese") << "TESTLOOM_JIEBA"
                                 << "python3-jieba";
    }

    void saysThatADictionaryIsMissingAndCachesApart()
    {
        QFETCH(QString, variable);
        QFETCH(QString, package);
        const WatchedProject project;
        const CliResult poorer = runCli({"info", project.path}, {{variable, project.files.path("nowhere")}});
        QCOMPARE(poorer.status, 0);
        QVERIFY(poorer.err.contains(package));
        QCOMPARE(project.open()->integer("SELECT count(*) FROM cache WHERE name = 'analysis'"), 1);
        const SnapshotPtr whole = loadSnapshot(*project.open());
        QVERIFY(whole->hasNewAnalysis && whole->warnings.empty());
    }
};

TL_TEST(WorkspaceTest)
#include "workspace_test.moc"
