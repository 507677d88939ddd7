#include "core/importing/import.h"
#include "core/store/corpus_store.h"
#include "support/testing.h"

#include <QFileInfo>
#include <filesystem>
#include <fstream>

using namespace tl;
using namespace tl::testing;

namespace {

constexpr const char* library = "def open_port(name):\n    \"\"\"Opens a port.\"\"\"\n";
constexpr const char* suite =
    "from ports import open_port\n\ndef test_up():\n    say(\"Open the port\")\n    open_port(1)\n";
constexpr const char* history = "{\"case\":\"t\",\"step\":\"Go\",\"functions\":[\"go\"]}\n";

struct ScratchProject {
    Scratch files;
    ProjectFile project = ProjectFile::openOrCreate(files.write("repo/p.testloom", {}));

    ImportReport import(const QString& name, const SourceSettings& settings = {})
    {
        return importSources(project, {{files.path(name)}, settings});
    }
    ImportReport refresh() { return refreshSources(project, listSources(project)); }

    QStringList documents() const
    {
        QStringList texts;
        for (const Document& document : loadCorpus(project).documents)
            texts.append(document.text);
        return texts;
    }
};

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void walksOnlyWhatBelongs()
    {
        ScratchProject space;
        for (const char* name : {"repo/.git/a.md", "repo/node_modules/a.md", "repo/build/a.md", "repo/old/x/a.md",
                                 "repo/doc/draft_1.md", "outside/a.md"})
            space.files.write(name, "Skipped");
        space.files.write("repo/doc/b.md", "Kept");
        space.files.write("repo/bad.jsonl", history + "{"_ba);
        QFile::link(space.files.path("outside"), space.files.path("repo/link"));
        QFile::link(space.files.path("repo"), space.files.path("repo/doc/loop"));

        const ImportReport report = space.import("repo", {.excludes = {"old/", "draft_*"}});
        QCOMPARE(space.documents(), QStringList{"Kept"});
        QCOMPARE(report.warnings.size(), 2U);
        QVERIFY(report.warnings[0].file().endsWith("repo/link"));
        QVERIFY(report.warnings[1].text().contains("repo/bad.jsonl:2: "));
    }

    void anExclusionHoldsForCoverageAtAnyDepth()
    {
        ScratchProject space;
        space.files.write("repo/runs/new/a.csv", "test,outcome,a.c:1\nt1,fail,1\nt2,pass,1\n");
        space.files.write("repo/runs/old/a.csv", "test,outcome,a.c:1\nt3,fail,1\n");
        QCOMPARE(space.import("repo", {.excludes = {"old/*"}}).sources.back().description,
                 "2 tests (1 failing), 1 line");
    }

    void refreshesOnlyWhatChanged()
    {
        ScratchProject space;
        for (const char* name : {"a", "b", "c"})
            space.files.write(u"repo/%1.txt"_s.arg(name), name);
        QCOMPARE(space.import("repo").changedFiles, 3);
        const QByteArray fingerprint = corpusFingerprint(space.project);
        QCOMPARE(space.refresh().changedFiles, 0);
        QCOMPARE(space.import("repo").changedFiles, 0);
        QCOMPARE(corpusFingerprint(space.project), fingerprint);

        space.files.write("repo/a.txt", "changed");
        QFile::remove(space.files.path("repo/b.txt"));
        QCOMPARE(space.refresh().changedFiles, 2);
        QCOMPARE(space.documents(), (QStringList{"changed", "c"}));
        QVERIFY(corpusFingerprint(space.project) != fingerprint);
    }

    void keepsWhatAMissingSourceGave()
    {
        ScratchProject space;
        space.files.write("a.txt", "Kept");
        space.import("a.txt");
        QFile::remove(space.files.path("a.txt"));
        QCOMPARE(space.refresh().warnings.size(), 1U);
        QCOMPARE(space.documents(), QStringList{"Kept"});
        QVERIFY(listSources(space.project).at(0).isMissing);
    }

    void givesAFileToItsInnermostSource()
    {
        ScratchProject space;
        space.files.write("repo/gbk.txt", "\xb6\xcb\xbf\xda");
        space.files.write("repo/doc/a.txt", "One");
        QVERIFY(space.import("repo").warnings.at(0).message().contains("--encoding"));
        space.import("repo/gbk.txt", {.encoding = "GBK"});
        space.import("repo/doc");
        QCOMPARE(space.documents(), (QStringList{"端口", "One"}));

        space.files.write("repo/doc/a.txt", "Two now");
        space.import("repo");
        QCOMPARE(space.documents(), (QStringList{"端口", "Two now"}));
    }

    void changesNothingOnFailureOrCancel()
    {
        ScratchProject space;
        const QString good = space.files.write("a.txt", "One");
        const QString bad = space.files.write("b.jsonl", "{");
        QCOMPARE(errorOf([&] { importSources(space.project, {{good, bad}}); }).line(), 1);
        std::stop_source stop;
        const Progress cancelling([&](const QString&, qint64, qint64) { stop.request_stop(); }, stop.get_token());
        QVERIFY_THROWS_EXCEPTION(Cancelled, importSources(space.project, {{good}}, cancelling));
        QVERIFY(listSources(space.project).empty());
        QVERIFY(errorOf([&] { space.import("repo/p.testloom"); }).message().contains("itself"));

        QCOMPARE(errorOf([&] { importSources(space.files.path("new.testloom"), {{bad}}); }).line(), 1);
        QVERIFY(!QFile::exists(space.files.path("new.testloom")));
    }

    void createsFunctionsThatOnlyTheHistoryNames()
    {
        ScratchProject space;
        space.files.write("h.jsonl", history);
        QVERIFY(space.import("h.jsonl").warnings.at(0).text().contains(
            "h.jsonl:1: Only the history names the function “go”"));
        QCOMPARE(loadCorpus(space.project).functions.at(0).name, "go");

        space.files.write("f.csv", "name,description\ngo,Goes\n");
        space.import("f.csv");
        QCOMPARE(loadCorpus(space.project).functions.size(), 1U);
        QCOMPARE(loadCorpus(space.project).functions.at(0).description, "Goes");
        QVERIFY(listSources(space.project).at(0).warnings.empty());
    }

    void linksCodeAcrossSourcesWithSavedSettings()
    {
        ScratchProject space;
        space.files.write("tests/test_up.py", suite);
        space.files.write("lib/ports.py", library);
        space.import("tests", {.stepMarkers = {"say"}});
        space.import("lib");
        space.files.write("tests/test_up.py", "\n"_ba + suite);
        space.import("tests");
        const Step step = loadCorpus(space.project).steps.at(0);
        QCOMPARE(step.text, "Open the port");
        QCOMPARE(step.functions, QStringList{"ports.open_port"});
        QCOMPARE(step.location.line, 5);

        const QByteArray linked = corpusFingerprint(space.project);
        const QByteArray removal =
            space.project.record([&] { removeSources(space.project, {listSources(space.project).at(1)}); });
        QVERIFY(std::ranges::count(loadCorpus(space.project).functions, u"Opens a port."_s, &Function::description) ==
                0);
        space.project.revert(removal);
        QCOMPARE(corpusFingerprint(space.project), linked);
        QCOMPARE(loadCorpus(space.project).functions.at(0).description, "Opens a port.");
    }

    void makesANewRunOfCoverage()
    {
        ScratchProject space;
        space.files.write("run/coverage.csv", "test,outcome,a.c:1\nt1,pass,1\nt2,fail,1\n");
        space.import("run");
        space.import("run/coverage.csv");
        const std::vector<SourceSummary> sources = listSources(space.project);
        QCOMPARE(sources.size(), 2U);
        QCOMPARE(sources.at(1).description, "2 tests (1 failing), 1 line");
    }

    void recordsAStepThatCanBeUndone()
    {
        ScratchProject space;
        const QByteArray empty = corpusFingerprint(space.project);
        const QByteArray change = space.project.record([&] { recordStep(space.project, {{}, "Open it", {"open"}}); });
        QCOMPARE(loadCorpus(space.project).steps.at(0).functions, QStringList{"open"});
        QVERIFY(corpusFingerprint(space.project) != empty);
        const QByteArray undoing = space.project.revert(change);
        QCOMPARE(corpusFingerprint(space.project), empty);
        space.project.revert(undoing);
        QCOMPARE(loadCorpus(space.project).steps.at(0).text, "Open it");
    }

    void namesAFileWhoseNameIsNotUtf8()
    {
        ScratchProject space;
        std::ofstream(QFile::encodeName(space.files.path("repo")).toStdString() + "/caf\xe9.md") << "A manual.";
        QCOMPARE(space.import("repo").warnings.at(0).text(),
                 QFileInfo(space.files.path("repo")).canonicalFilePath() +
                     u"/caf\uFFFD.md: The name is not UTF-8, so this was not read. Rename it."_s);
        std::filesystem::remove_all(space.files.path("repo").toStdString());
    }

    void judgesForeignDataByItsStart()
    {
        ScratchProject space;
        // Reading either to its end would meet the damage there.
        space.files.write("repo/log.jsonl", "{\"level\": \"info\"}\n"_ba.repeated(10'000) + "{oops\n");
        space.files.write("repo/readings.csv", "time,volts\n" + "1,2\n"_ba.repeated(50'000) + "\"oops\n");
        const Warnings warnings = space.import("repo").warnings;
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings[0].text().contains("readings.csv:1: No known columns"));
    }

    void keepsTheDetailsOfSeveralParametersInARow()
    {
        ScratchProject space;
        space.files.write("f.csv", "name,description,parameters,parameter description,values\nset,Set,port|mode,Its "
                                   "name|The duplex,\"|half, full\"\nget,Get,port|mode,,1|2|3\n");
        QVERIFY(space.import("f.csv").warnings.at(0).text().contains("f.csv:3: “1|2|3” was not kept"));
        const Parameter mode = loadCorpus(space.project).functions.at(0).parameters.at(1);
        QCOMPARE(mode.description, "The duplex");
        QCOMPARE(mode.values, QStringList({"half", "full"}));
    }

    void readsPastTagsThatAreNeverClosed()
    {
        ScratchProject space;
        space.files.write("repo/a.md",
                          "It has a\n<title> element.\n\n<script> runs.\n\n<style>\nhidden\n</style>\n\nThe end.");
        space.files.write("repo/b.html", "<a name=x><h2>Command</h2><p>It shows."_ba.repeated(1000) + "<p>The end.");
        space.import("repo");
        QCOMPARE(space.documents().at(0), "It has a <title> element.\n\n<script> runs.\n\nThe end.");
        QVERIFY(space.documents().at(1).endsWith("It shows.\n\nThe end."));
    }
};

TL_TEST(ImportTest)
#include "import_test.moc"
