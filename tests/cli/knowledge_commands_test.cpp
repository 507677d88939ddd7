#include "support/testing.h"
#include <QJsonArray>
#include <QJsonObject>

using namespace tl;
using namespace tl::testing;

namespace {

struct Project : Scratch {
    Project()
    {
        write("in/manual.txt",
              "A static tunnel joins routers. Each static tunnel has a name. Delete the static tunnel.");
        write("in/functions.jsonl",
              R"({"name": "open", "description": "Create a static tunnel", "parameters": [{"name": "mtu"}]}
{"name": "flush", "description": "Clear the cache"})");
        write("in/history.jsonl", R"({"case": "a::t", "step": "Create the tunnel", "functions": ["open"]}
{"case": "b::t", "step": "Clear the cache", "functions": ["flush"]})");
        run("import", {path("in")});
    }

    CliResult run(const QString& command, const QStringList& arguments = {}) const
    {
        return runCli(QStringList{command, path("p.testloom")} + arguments);
    }

    QJsonDocument json(const QString& command, const QStringList& arguments = {}) const
    {
        return run(command, arguments + QStringList{"--json"}).json();
    }
};

QStringList fieldOf(const QJsonArray& objects, const QString& field)
{
    QStringList values;
    for (const auto& object : objects)
        values << object.toObject().value(field).toString();
    return values;
}

bool hasFields(const QJsonValue& object, const QString& fields)
{
    return std::ranges::all_of(fields.split(' '), [&](const QString& field) { return !object[field].isUndefined(); });
}

} // namespace

class KnowledgeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void countsAndListsAsPromised()
    {
        const Project project;
        const QJsonObject info = project.json("info").object();
        QVERIFY(hasFields(info, "documents functions parameters steps concepts relations"));
        QCOMPARE(info["functions"], 2);
        QCOMPARE(info["relations"]["implements"], 2);

        const QJsonArray concepts = project.json("concepts", {"--top", "1"}).array();
        QCOMPARE(fieldOf(concepts, "term"), QStringList{"static tunnel"});
        QVERIFY(hasFields(concepts[0], "term score mi entropy frequency state"));

        const QJsonObject graph = project.json("graph").object();
        QVERIFY(hasFields(graph["nodes"][0], "id kind name") && hasFields(graph["edges"][0], "source target kind"));
        QCOMPARE(fieldOf(graph["nodes"].toArray(), "kind").count("concept"), info["concepts"].toInt());
        QVERIFY(project.run("graph", {"--graphml"}).out.contains("<graphml"));
    }

    void answersAStepAndABatch()
    {
        const Project project;
        const QJsonObject answer = project.json("recommend", {"Create a \"static\\\" tunnel\t隧道"}).object();
        QCOMPARE(answer["step"], "Create a \"static\\\" tunnel\t隧道");
        const QJsonValue best = answer["results"][0];
        QCOMPARE(best["function"], "open");
        QVERIFY(hasFields(best["paths"][0], "nodes weight"));
        double sum = 0;
        for (const char* part : {"description", "parameter", "history", "context"})
            sum += best["parts"][part].toDouble(-1);
        QCOMPARE(sum, best["score"].toDouble());

        const QString batch = project.write("batch.jsonl", "{\"step\": \"xylophone\"}\n\n{\"step\": \"cache\"}\n");
        const CliResult result = project.run("recommend", {"--batch", batch, "--json", "--paths", "0"});
        const QByteArrayList lines = result.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QCOMPARE(QJsonDocument::fromJson(lines[0])["results"], QJsonArray());
        QCOMPARE(QJsonDocument::fromJson(lines[1])["results"][0]["paths"], QJsonArray());

        project.write("batch.jsonl", "{\"step\": \"cache\"}\n{\"step\": \n");
        QVERIFY(project.run("recommend", {"--batch", batch}).err.contains("batch.jsonl:2: "));
    }

    void writesAScriptForACase()
    {
        const Project project;
        const QString steps = project.write("case.txt", "1. Create a tunnel\n2. Clear the cache\n");
        QCOMPARE(project.run("recommend", {"--case", steps, "--script"}).out,
                 "# Create a tunnel\nopen(mtu)\n\n# Clear the cache\nflush()\n");
    }

    void answersEachCaseOfATable()
    {
        const Project project;
        const QString table =
            project.write("cases.csv", "Title,What,Owner\nOpening,\"1. Create a tunnel\n2. Clear the cache\",Ann\n"
                                       "Flushing,Clear the cache,Bo\n");
        const QStringList options = {"--case", table, "--column", "step=What"};
        QCOMPARE(project.run("recommend", options + QStringList("--script")).out,
                 "# == Opening ==\n\n# Create a tunnel\nopen(mtu)\n\n# Clear the cache\nflush()\n\n"
                 "# == Flushing ==\n\n# Clear the cache\nflush()\n");
        QCOMPARE(fieldOf(project.json("recommend", options)["steps"].toArray(), "case"),
                 (QStringList{"Opening", "Opening", "Flushing"}));
    }

    void aSynonymWorksUnderBothRankersAndSurvivesAnImport()
    {
        const Project project;
        QCOMPARE(project.run("review", {"--synonym", "conduit=tunnel", "--reject", "static tunnel"}).status, 0);
        QCOMPARE(project.run("import", {project.path("in")}).status, 0);
        for (const char* ranker : {"evidence", "tokter"})
            QCOMPARE(project.json("recommend", {"conduit", "--ranker", ranker})["results"][0]["function"], "open");
        QVERIFY(!fieldOf(project.json("graph")["nodes"].toArray(), "name").contains("static tunnel"));
    }

    void exportsWhatItImports()
    {
        const Project first;
        first.run("review", {"--add", "=SUM(A1)", "--accept", "cache", "--synonym", "cache=缓存"});
        const Scratch second;
        for (const QString what : {"functions", "history"}) {
            const QByteArray exported = first.run("export", {what}).out;
            runCli({"import", second.path("p"), second.write(what + ".jsonl", exported)});
            QCOMPARE(runCli({"export", second.path("p"), what}).out.count('\n'), 2);
        }
        const QByteArray review = first.run("export", {"concepts"}).out;
        QVERIFY(review.contains("term,state,synonyms") && !review.contains("\n=SUM"));
        QCOMPARE(runCli({"review", second.path("p"), "--from", second.write("review.csv", review)}).status, 0);
        QVERIFY(fieldOf(runCli({"concepts", second.path("p"), "--state", "added", "--json"}).json().array(), "term")
                    .contains("=SUM(A1)"));
    }

    void keepsOurDecisionUnlessToldOtherwise()
    {
        const Project project;
        project.run("review", {"--accept", "cache"});
        const QString theirs = project.write("theirs.csv", "Our review\n\nSTATE;Term\nRejected;cache\n");
        QCOMPARE(project.json("review", {"--from", theirs})["conflicts"][0]["kept"], "ours");
        QCOMPARE(project.json("review", {"--from", theirs, "--prefer", "theirs"})["rejected"], 1);
    }

    void evaluatesEveryRanker()
    {
        const Project project;
        const QString queries = project.write("q.jsonl", R"({"step": "Clear a cache", "functions": ["flush"]}
{"step": "Xylophone", "functions": ["open"]})");
        const QJsonDocument result = project.json("evaluate", {"--queries", queries});
        QCOMPARE(result["queries"], 2);
        QCOMPARE(result["rankers"].toObject().keys().join(' '), "bm25 evidence nearest popularity tokter");
        for (const char* measure : {"map", "mrr", "mr"})
            QCOMPARE(result["rankers"]["evidence"][measure], 0.5);
    }

    void tellsBadUsageFromBadInput()
    {
        const Project project;
        QCOMPARE(project.run("recommend").status, 2);
        QCOMPARE(project.run("recommend", {"x", "--ranker", "oracle"}).status, 2);
        QCOMPARE(project.run("review", {"--synonym", "alone"}).status, 2);
        QCOMPARE(project.run("export", {"poems"}).status, 2);
        QCOMPARE(runCli({"info", project.path("in/manual.txt")}).status, 1);
    }
};

TL_TEST(KnowledgeCommandsTest)
#include "knowledge_commands_test.moc"
