#include "core/corpus/calls.h"
#include "core/importing/import.h"
#include "core/reviewing/review.h"
#include "core/store/corpus_store.h"
#include "core/store/review_store.h"
#include "support/testing.h"

#include <QDir>

using namespace tl;
using namespace tl::testing;

namespace {

/// Two classes called Cache, each with a method stop. fixtures/v1-namesakes.testloom was imported from these files.
struct NamesakeSuite {
    Scratch files;
    QString folder = QDir(files.path()).canonicalPath() + "/lab";
    QString path = files.path("lab.testloom");

    NamesakeSuite()
    {
        files.write("lab/disk/cache.py",
                    "class Cache:\n    def stop(self, flush):\n        \"\"\"Stop the disk cache.\"\"\"\n");
        files.write("lab/web/cache.py", "class Cache:\n    def stop(self):\n        \"\"\"Stop the web cache.\"\"\"\n");
        use("disk", 2);
        use("web", 1);
    }

    void use(const QByteArray& kind, int times) const
    {
        files.write("lab/test_" + kind + ".py",
                    "from " + kind + ".cache import Cache\ndef test_it():\n    cache = Cache()\n" +
                        QByteArray("    step('Halt the " + kind + "')\n    cache.stop()\n").repeated(times));
    }

    ImportReport import() const { return importSources(path, {{folder}}); }

    /// "name: description" for the function of each recorded step.
    QStringList answers() const
    {
        const Corpus corpus = loadCorpus(ProjectFile::open(path));
        QStringList found;
        for (const Step& step : corpus.steps) {
            if (step.testCase.startsWith("recorded::"))
                found << step.functions.front() + ": " +
                             std::ranges::find(corpus.functions, step.functions.front(), &Function::name)->description;
        }
        return found;
    }

    void record(const QString& function) const
    {
        QCOMPARE(runCli({"recommend", path, "End it", "--use", function}).status, 0);
    }
    void useReleasedProject() const
    {
        files.write("lab.testloom", contentOf(sourcePath("tests/project/fixtures/v1-namesakes.testloom")));
    }
};

} // namespace

class FunctionIdentityTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerFollowsItsFunctionToAnotherName()
    {
        const NamesakeSuite suite;
        suite.import();
        suite.record("Cache.stop");
        QCOMPARE(suite.answers(), QStringList{"Cache.stop: Stop the disk cache."});
        suite.use("web", 3);
        suite.import();
        QCOMPARE(suite.answers(), QStringList{"cache.Cache.stop: Stop the disk cache."});
    }

    void aRemovedEdgeFollowsItsFunctionToo()
    {
        const NamesakeSuite suite;
        suite.import();
        ProjectFile project = ProjectFile::open(suite.path);
        removeRelation(project, RelationKind::Contains, {NodeKind::Function, "Cache.stop"},
                       {NodeKind::Parameter, "flush", "Cache.stop"});
        suite.use("web", 3);
        suite.import();
        const RelationEdit edit = loadReview(project).relations.at(0);
        QCOMPARE(edit.source.name, "cache.Cache.stop");
        QCOMPARE(edit.target.owner, "cache.Cache.stop");
    }

    void anAnswerWhoseFunctionIsGoneDoesNotPassToANamesake()
    {
        const NamesakeSuite suite;
        suite.import();
        suite.record("Cache.stop");
        const QByteArray library = contentOf(suite.folder + "/disk/cache.py");
        QFile::remove(suite.folder + "/test_disk.py");
        QDir(suite.folder + "/disk").removeRecursively();
        QVERIFY(suite.import().warnings.at(0).message().contains("“disk/cache.py::Cache.stop”, which is no longer"));
        QCOMPARE(suite.answers(), QStringList{"disk/cache.py::Cache.stop: "});

        suite.files.write("lab/disk/cache.py", library);
        suite.use("disk", 2);
        QVERIFY(suite.import().warnings.empty());
        QCOMPARE(suite.answers(), QStringList{"Cache.stop: Stop the disk cache."});
    }

    void anAnswerForATablesFunctionPassesToItsCode()
    {
        const NamesakeSuite suite;
        importSources(suite.path, {{suite.files.write("functions.csv", "name,description\nCache.stop,\n")}});
        suite.record("Cache.stop");
        suite.import();
        suite.use("web", 3);
        suite.import();
        QCOMPARE(suite.answers(), QStringList{"cache.Cache.stop: Stop the disk cache."});
    }

    void answersOfFormatOneKeepTheirFunctions()
    {
        const NamesakeSuite suite;
        suite.useReleasedProject();
        {
            Database file(suite.path, Database::Access::Write);
            file.run("UPDATE source SET path = ?1, folder = ?1 WHERE path != ''", suite.folder);
            file.run("UPDATE function SET file = replace(file, '/srv/team/lab', ?)", suite.folder);
        }
        QCOMPARE(suite.answers(),
                 QStringList({"Cache.stop: Stop the disk cache.", "cache.Cache.stop: Stop the web cache."}));
        suite.use("web", 3);
        QVERIFY(suite.import().warnings.empty());
        QCOMPARE(suite.answers(),
                 QStringList({"cache.Cache.stop: Stop the disk cache.", "Cache.stop: Stop the web cache."}));
    }

    void codeOfFormatOneIsLinkedWithoutItsFiles()
    {
        const NamesakeSuite suite;
        suite.useReleasedProject();
        importSources(suite.path, {{suite.folder + "/test_web.py"}});
        const Corpus corpus = loadCorpus(ProjectFile::open(suite.path));
        QCOMPARE(corpus.steps.front().code, "cache.stop()");
        QCOMPARE(corpus.functions.size(), 2U);
        const auto added = std::ranges::find_if(corpus.steps, [](const Step& step) { return !step.calls.isEmpty(); });
        QCOMPARE(unpackCalls(added->calls).at(0).function, corpus.functions.back().name);
    }

    void answersFollowACheckoutThatHasMoved()
    {
        const NamesakeSuite suite;
        suite.useReleasedProject();
        suite.use("web", 3);
        suite.import();
        ProjectFile project = ProjectFile::open(suite.path);
        removeSources(project, {listSources(project).front()});
        QCOMPARE(suite.answers(),
                 QStringList({"cache.Cache.stop: Stop the disk cache.", "Cache.stop: Stop the web cache."}));
    }

    void aRefreshGivesWhatAFreshImportGives()
    {
        const NamesakeSuite suite;
        suite.import();
        suite.files.write("lab/test_a.py",
                          "from web.cache import Cache\ndef test_a():\n    step('Go')\n    Cache().stop()\n");
        suite.files.write("lab/test_disk.py",
                          contentOf(suite.folder + "/test_disk.py").replace("stop()", "stop(True)"));
        suite.import();
        const QString fresh = suite.files.path("fresh.testloom");
        importSources(fresh, {{suite.folder}});
        for (const char* what : {"functions", "history"})
            QCOMPARE(runCli({"export", suite.path, what}).out, runCli({"export", fresh, what}).out);
        const Corpus corpus = loadCorpus(ProjectFile::open(suite.path));
        QCOMPARE(unpackCalls(corpus.steps.at(1).calls),
                 std::vector<Call>({{"Cache.stop", "cache", "stop", {{{}, "True"}}}}));
        QCOMPARE(corpus.functions.front().definition.module, "disk.cache");
        QCOMPARE(corpus.functions.front().parameters.at(0).kind, Parameter::Kind::PositionalOrKeyword);
    }
};

TL_TEST(FunctionIdentityTest)
#include "function_identity_test.moc"
