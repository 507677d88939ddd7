#include "support/testing.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

using namespace tl;
using namespace tl::testing;

namespace {

struct Checkout : Scratch {
    Checkout()
    {
        write("in/functions.jsonl",
              R"({"name": "ship.open_valve", "description": "Open the coolant valve", "parameters": [{"name": "rate"}]}
{"name": "ship.close_valve", "description": "Close the coolant valve"}
{"name": "dock.open_hatch", "description": "Open the maintenance hatch"})");
        write("in/history.jsonl", R"({"case": "a::t", "step": "Open the valve slowly", "functions": ["ship.open_valve"]}
{"case": "a::t", "step": "Close the valve | again", "functions": ["ship.close_valve"]}
{"case": "b::t", "step": "Open the hatch", "functions": ["dock.open_hatch"]}
{"case": "manual", "step": "Open the spigot slowly", "functions": []}
{"case": "manual", "step": "Close the spigot", "functions": []}
{"case": "manual", "step": "Open the spigot", "functions": []})");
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
    QString first(const QString& step) const { return json("recommend", {step})["results"][0]["function"].toString(); }
    QString file() const { return path("decisions.txt"); }
    bool git(const QString& words) const
    {
        return QProcess::execute("git",
                                 QStringList{"-C", path(), "-c", "user.name=a", "-c", "user.email=a@example.com"} +
                                     words.split(' ')) == 0;
    }
};

} // namespace

class ReviewCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void answersWithConfidenceAndCalls()
    {
        const Checkout project;
        const QString step = u"Open\tthe \"hatch\" \\ 舱"_s;
        const QJsonDocument answer = project.json("recommend", {step});
        QCOMPARE(answer["step"], step);
        QCOMPARE(answer["proposed"], QJsonArray{"dock.open_hatch"});
        const QJsonValue result = answer["results"][0];
        QCOMPARE(result["call"], "dock.open_hatch()");
        QCOMPARE(result["file"], project.path("in/functions.jsonl"));
        QCOMPARE(result["line"], 3);
        QVERIFY(result["probability"].toDouble() > 0.5 && result["signals"]["votes"].toDouble() > 0);
        QCOMPARE(project.json("recommend", {"Open the hatch", "--within", "ship"})["results"][0]["function"],
                 "ship.open_valve");
        QCOMPARE(project.json("recommend", {"Xylophone"})["confidence"], "none");

        const QString batch = project.write(
            "batch.jsonl", R"({"step": "Purge it again", "case": "c::t", "functions": ["ship.close_valve"], )"
                           R"("previous": [{"case": "c::u", "step": "Purge it", "functions": ["ship.close_valve"]}]})");
        QCOMPARE(project.json("recommend", {"--batch", batch})["results"][0]["paths"][0]["nodes"],
                 (QJsonArray{"Purge it", "ship.close_valve"}));
        const QJsonDocument evaluation = project.json("evaluate", {"--queries", batch});
        QCOMPARE(evaluation["withEarlierSteps"]["map"], 1);
        QCOMPARE(evaluation["textAlone"]["confidence"]["none"]["queries"], 1);
        QCOMPARE(evaluation["unusedQueries"], 0);
    }

    void asksAnswersAndUndoes()
    {
        const Checkout project;
        const QJsonValue question = project.json("questions", {"--top", "1"})[0];
        QCOMPARE(question["kind"], "synonym");
        QCOMPARE(question["terms"], (QJsonArray{"spigot", "valve"}));
        QVERIFY(project.run("questions").out.contains("--synonym 'spigot=valve'"));

        const QJsonValue effect = project.json("review", {"--synonym", "spigot=valve"})["effect"];
        QVERIFY(effect["better"].toInt() > 0);
        QCOMPARE(effect["worse"], 0);
        QCOMPARE(project.first("Open the spigot"), "ship.open_valve");
        QCOMPARE(project.json("review", {"--undo"})["effect"]["worse"], effect["better"]);
        QCOMPARE(project.json("questions")[0], question);

        project.run("review", {"--dismiss", "spigot=valve"});
        QVERIFY(project.json("questions")[0] != question);
        QVERIFY(project.run("review", {"--means", "spigot=nothing"}).err.contains("no function named 'nothing'"));
    }

    void everyKindOfDecisionReachesAColleague()
    {
        const Checkout ours;
        const Checkout theirs;
        const QJsonValue edge = ours.json("graph", {"--node", "Close the valve | again"})["edges"].toArray().last();
        ours.run("review",
                 {"--add", "#1 pump", "--reject", "slowly", "--synonym", "valve=spigot", "--hyponym",
                  "coolant valve=valve", "--means", "air lock=ship.close_valve", "--dismiss", "door=hatch",
                  "--plumbing", "dock.open_hatch", "--remove-edge",
                  u"%1=%2"_s.arg(edge["source"].toInt()).arg(edge["target"].toInt()), "--follow", ours.file()});
        const QByteArray text =
            "\\#1 pump | added\n"
            "air lock | means | ship.close_valve\n"
            "coolant valve | hyponym | valve\n"
            "dock.open_hatch | plumbing\n"
            "door | not synonym | hatch\n"
            "ship.close_valve | unrelated | Close the valve \\| again | implements | function |  | step |\n"
            "slowly | rejected\n"
            "spigot | synonym | valve\n";
        QCOMPARE(contentOf(ours.file()), text);
        QCOMPARE(theirs.run("review", {"--follow", theirs.write("decisions.txt", text)}).err, "");
        QCOMPARE(contentOf(theirs.file()), text);
        QCOMPARE(theirs.first("Seal the air lock"), "ship.close_valve");
        QCOMPARE(theirs.json("graph")["edges"].toArray().size(), ours.json("graph")["edges"].toArray().size());

        const Checkout byCsv;
        byCsv.run("review", {"--from", byCsv.write("r.csv", ours.run("export", {"concepts"}).out)});
        QCOMPARE(byCsv.first("Seal the air lock"), "ship.close_valve");

        theirs.write("decisions.txt", {});
        QCOMPARE(theirs.first("Seal the air lock"), QString());
        QCOMPARE(theirs.first("hatch"), "dock.open_hatch");
    }

    void twoBranchesMergeCleanly()
    {
        const Checkout project;
        project.run("review", {"--follow", project.file()});
        QVERIFY(project.git("init -q -b one") && project.git("add decisions.txt .gitattributes") &&
                project.git("commit -qm start"));
        QVERIFY(project.git("branch two"));
        project.run("review", {"--synonym", "spigot=valve", "--accept", "hatch"});
        QVERIFY(project.git("commit -qam one") && project.git("checkout -q two"));
        QVERIFY(!project.run("export", {"concepts"}).out.contains("spigot"));
        project.run("review", {"--add", "airlock", "--reject", "hatch"});
        QVERIFY(project.git("commit -qam two") && project.git("merge -q one -m both"));

        const CliResult merged = project.run("recommend", {"Open the spigot", "--json"});
        QCOMPARE(merged.json()["results"][0]["function"], "ship.open_valve");
        QVERIFY(merged.err.contains("decisions.txt:3") && merged.err.contains("contradicts"));
        QCOMPARE(contentOf(project.file()),
                 "airlock | added\nhatch | accepted\nhatch | rejected\nspigot | synonym | valve\n");
        project.run("review", {"--accept", "hatch"});
        QCOMPARE(contentOf(project.file()), "airlock | added\nhatch | accepted\nspigot | synonym | valve\n");
    }

    void aBadOrMissingFileLosesNothing()
    {
        const Checkout project;
        project.write("decisions.txt", "\xef\xbb\xbf# Ours\r\n\r\nvalve|Synonym|spigot\r\n");
        project.run("review", {"--follow", project.file()});
        QCOMPARE(contentOf(project.file()), "# Ours\nspigot | synonym | valve\n");
        project.write("decisions.txt", "hatch | accepted\nwhat is this\n");
        QVERIFY(project.run("review", {"--add", "pump"}).err.contains("decisions.txt:2"));
        QCOMPARE(contentOf(project.file()), "hatch | accepted\nwhat is this\n");
        QFile::remove(project.file());
        QCOMPARE(project.first("Open the spigot"), "ship.open_valve");
        project.write("decisions.txt", "hatch | accepted\n");
        project.run("review");
        QCOMPARE(contentOf(project.file()), "hatch | accepted\npump | added\n");

        const QByteArray source = contentOf(project.path("in/history.jsonl"));
        QCOMPARE(project.run("review", {"--follow", project.path("in/history.jsonl")}).status, 1);
        QCOMPARE(contentOf(project.path("in/history.jsonl")), source);
    }

    void aMistypedNoIsNoDecision()
    {
        const Checkout project;
        const QString file = project.write("decisions.txt", "door | not synonim | hatch\n");
        QVERIFY(project.run("review", {"--follow", file}).err.contains(":1: This is no decision."));
    }

    void aFunctionsNameMayHaveAnEqualsSign()
    {
        const Checkout project;
        project.run("import", {project.write("more/functions.jsonl", R"({"name": "rate == {n}", "description": ""})")});
        project.run("review", {"--means", "full flow=rate == {n}", "--dismiss", "slow flow=rate == {n}=ship.open_valve",
                               "--follow", project.file()});
        QCOMPARE(contentOf(project.file()), "full flow | means | rate == {n}\n"
                                            "slow flow | not twins | rate == {n} | ship.open_valve\n");
    }

    void asksForAFileOfDecisionsInUtf8()
    {
        const Checkout project;
        const QString file = project.write("decisions.txt", "valve | accepted\ncaf\xe9 | added\n");
        QVERIFY(project.run("review", {"--follow", file}).err.contains(":2: This is not UTF-8 text. Save the file"));
    }

    void aNameMeansItsConceptBeforeAStep()
    {
        const Checkout project;
        project.run(
            "import",
            {project.write("more.jsonl", R"({"case": "c::t", "step": "valve", "functions": ["ship.open_valve"]})")});
        QCOMPARE(project.json("graph", {"--node", "valve"})["nodes"][0]["kind"], "concept");
    }

    void printsPathsBetweenTwoNodes()
    {
        const Checkout project;
        QCOMPARE(project.run("graph", {"--to", "valve"}).status, 2);
        const QJsonArray nodes =
            project.json("graph", {"--node", "ship.open_valve", "--to", "ship.close_valve"})["paths"][0]["nodes"]
                .toArray();
        QCOMPARE(nodes.size(), 3);
        QCOMPARE(nodes.last(), "ship.close_valve");
        QVERIFY(project.json("graph", {"--topics"})["topics"].isArray());
    }
};

TL_TEST(ReviewCommandsTest)
#include "review_commands_test.moc"
