#include "core/localize/reports/report.h"
#include "localize/drawn_run.h"
#include "support/testing.h"

#include <QJsonArray>

using namespace tl;
using namespace tl::testing;

namespace {

/// Every text of the user's in it would mean something to some format.
FaultReport awkwardReport()
{
    Run run = faultyRun();
    run.files = {"=<i>a b#.c"};
    run.functions = {"vector<b>"};
    run.lines[1].function = 0;
    run.tests[0].failure = "</pre><script>alert(1)</script>";
    run.tests[2].name = "<img src=x>%1";
    FaultReport report{localized(run, {"ochiai"}), "<u>run"};
    report.warnings = {"<em>[a](1) {0}"};
    report.explanations[2] = explain(*report.localization, 2);
    return report;
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

private slots:
    void htmlShowsTheSourceAndKeepsTextAsText()
    {
        const Scratch scratch;
        FaultReport report = awkwardReport();
        report.sources = {scratch.write("a.c", "int a;\nif (a <b && c>d)\n")};
        const QString html = QString::fromUtf8(htmlReport(report));
        for (const char* markup : {"<i>", "<b", "<script", "<img", "<u>", "<em>"})
            QVERIFY2(!html.section("<body>", 1).contains(markup), markup);
        for (const char* text : {"if (a &lt;b &amp;&amp; c&gt;d)", "&lt;img src=x&gt;%1", "nearest failing test is t0"})
            QVERIFY2(html.contains(text), text);
        QVERIFY(!html.contains("://"));
    }

    void jsonSaysThatSkippedTestsAreLeftOut()
    {
        Run run = faultyRun();
        run.tests.push_back({"later", Outcome::Skipped});
        QVERIFY(QJsonDocument::fromJson(jsonReport({localized(run)}))["notes"].toArray().contains(
            "1 skipped test is left out."));
    }

    void csvHasFullPrecisionAndNoFormula()
    {
        const QList<QByteArray> rows = csvReport(awkwardReport()).split('\n');
        QCOMPARE(rows[0].trimmed(), "rank,ties,rank_before,score,ef,ep,file,line,function,mark");
        QCOMPARE(rows[1].trimmed(), "1,1,1,0.8164965809277261,2,1,'=<i>a b#.c,2,vector<b>,");
    }

    void sarifListsTheSuspectsByUri()
    {
        const QJsonDocument log = QJsonDocument::fromJson(sarifReport(awkwardReport()));
        QCOMPARE(log["version"].toString(), "2.1.0");
        const QJsonValue run = log["runs"][0];
        QCOMPARE(run["results"].toArray().size(), 4);
        QCOMPARE(run["results"][0]["ruleId"], run["tool"]["driver"]["rules"][0]["id"]);
        QCOMPARE(run["results"][0]["rank"].toDouble(), 100.0);
        const QJsonValue place = run["results"][0]["locations"][0]["physicalLocation"];
        QCOMPARE(place["artifactLocation"]["uri"].toString(), "%3D%3Ci%3Ea%20b%23.c");
        QCOMPARE(place["region"]["startLine"].toInt(), 2);
        QCOMPARE(run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"].toString(),
                 R"(<em>\[a\](1) {{0}})");
    }

    void sarifDescribesItsRule()
    {
        const QJsonValue rule =
            QJsonDocument::fromJson(sarifReport(awkwardReport()))["runs"][0]["tool"]["driver"]["rules"][0];
        for (const char* field : {"shortDescription", "fullDescription", "help"})
            QVERIFY2(rule[field]["text"].toString().contains("tests"), field);
    }

    void sarifNamesSourcesFromTheRepositorysRoot()
    {
        const Scratch scratch;
        scratch.write(".git", "gitdir: elsewhere");
        FaultReport report{localized(faultyRun())};
        report.sources = {scratch.write("shop/src/a.c", "")};
        report.sourceRoot = scratch.path("shop");
        const QJsonValue run = QJsonDocument::fromJson(sarifReport(report))["runs"][0];
        QCOMPARE(run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                 "shop/src/a.c");
        QCOMPARE(run["originalUriBaseIds"]["SRCROOT"]["uri"].toString() + "shop", "file://" + report.sourceRoot);
    }

    void sarifNamesSourcesFromTheirRoot()
    {
        FaultReport report{localized(faultyRun())};
        report.sourceRoot = "/home/me/my shop";
        report.sources = {"/home/me/my shop/src/a.c"};
        const QJsonValue run = QJsonDocument::fromJson(sarifReport(report))["runs"][0];
        QCOMPARE(run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                 "src/a.c");
        QCOMPARE(run["originalUriBaseIds"]["SRCROOT"]["uri"].toString(), "file:///home/me/my%20shop/");
    }
};

TL_TEST(ReportsTest)
#include "reports_test.moc"
