#include "support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

using namespace tl;
using namespace tl::testing;

class LocalizeCommandTest : public QObject {
    Q_OBJECT

    Scratch m_files;
    /// The fault is on line 2, which `weak` runs and yet passes.
    QString m_coverage =
        m_files.write("coverage.csv", "test,outcome,src/a.c:1,src/a.c:2,src/a.c:3,src/a.c:4,tests/t.c:1\n"
                                      "one,fail,1,1,1,0,1\ntwo,fail,1,2,0,0,1\nweak,pass,1,1,0,1,0\n"
                                      "p1,pass,1,0,1,0,0\np2,pass,1,0,0,1,0\np3,pass,0,0,0,1,0\n");

    CliResult localize(const QStringList& options) const
    {
        return runCli(QStringList{"localize", m_coverage} + options);
    }
    QJsonDocument json(const QStringList& options) const { return localize(options + QStringList{"--json"}).json(); }

private slots:
    void printsTheFixedJson()
    {
        const QJsonDocument answer = json({"--formula", "ochiai", "--faulty", "a.c:2"});
        QCOMPARE(answer["tests"].toArray().size(), 6);
        QCOMPARE(answer["tests"][0]["outcome"].toString(), "fail");
        QCOMPARE(answer["tests"][0]["cc"], false);
        const QJsonValue weak = answer["tests"][2];
        QCOMPARE(weak["name"].toString(), "weak");
        QCOMPARE(weak["cc"], true);
        QVERIFY(weak["ccProbability"].toDouble() > 0.9);
        QCOMPARE(weak["why"]["nearestFailing"].toString(), "two");

        QCOMPARE(answer["lines"].toArray().size(), 4);
        const QJsonValue best = answer["lines"][0];
        QCOMPARE(best["file"].toString(), "src/a.c");
        QCOMPARE(best["line"], 2);
        QCOMPARE(best["score"].toDouble(), 2 / std::sqrt(6.0));
        QCOMPARE(QList({best["rank"], best["ef"], best["ep"]}), QList<QJsonValue>({1, 2, 1}));
        QCOMPARE(answer["cost"].toObject().keys(), QStringList({"flip", "none", "trim"}));
        QCOMPARE(answer["cost"]["none"], 0.25);
        QCOMPARE(answer["comparison"][0]["recall"], 1);
        QVERIFY(json({})["cost"].isUndefined());
    }

    void flippingChangesTheCountsAndNotTheOutcome()
    {
        const QJsonDocument answer = json({"--strategy", "flip", "--clear", "p1", "--clear", "p2"});
        QCOMPARE(answer["tests"][2]["outcome"].toString(), "pass");
        QCOMPARE(answer["lines"][0]["ef"], 3);
        QCOMPARE(answer["lines"][0]["ep"], 0);
    }

    void narrowsAndWidensTheSpectrum()
    {
        QCOMPARE(json({"--include-tests"})["lines"][0]["file"].toString(), "tests/t.c");
        QCOMPARE(json({"--test-pattern", "^src/"})["lines"].toArray().size(), 1);
        QCOMPARE(json({"--failing", "two"})["tests"].toArray().size(), 5);
        QCOMPARE(json({"--group", "1"})["tests"].toArray().size(), 6);
        QCOMPARE(json({"--top", "2"})["lines"].toArray().size(), 2);
        QCOMPARE(json({"--innocent", "a.c:2"})["lines"][3]["line"], 2);
        QCOMPARE(json({"--in-trace"})["lines"].toArray().size(), 0);
    }

    void printsThePapersTable()
    {
        const QString text = localize({"--faulty", "src/a.c:2", "--compare", "--explain", "p3"}).out;
        for (const char* part : {"2 failing · 4 passing", "src/a.c:2", "Forest, Combo3", "Flip each",
                                 "It runs no line that is marked as faulty."})
            QVERIFY2(text.contains(part), part);
    }

    void reportsCoverageWhenNothingFails()
    {
        const CliResult result = runCli({"localize", m_files.write("green.csv", "test,outcome,a.c:1\nt,pass,1\n")});
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.contains("nothing to localize"));
        QVERIFY(result.out.contains("a.c"));
    }

    void savesAReportByItsExtension()
    {
        QCOMPARE(localize({"--output", m_files.path("out.sarif")}).status, 0);
        QVERIFY(contentOf(m_files.path("out.sarif")).contains("suspicious-line"));
        QVERIFY(localize({"--format", "html"}).out.startsWith("<!DOCTYPE html>"));
    }

    void usesAProjectsRunAndSuggestsTheMissingCheck()
    {
        const QString project = m_files.path("p.testloom");
        const QString history =
            m_files.write("history.jsonl", R"({"case": "two", "step": "Add an item", "functions": ["add_item"]}
{"case": "two", "step": "Verify the total", "functions": ["check_total"]}
{"case": "weak", "step": "Add an item", "functions": ["add_item"]}
)");
        QCOMPARE(runCli({"import", project, m_coverage, history}).status, 0);
        const QJsonValue weak = runCli({"localize", project, "--json"}).json()["tests"][2];
        QCOMPARE(weak["steps"][0]["step"].toString(), "Add an item");
        QCOMPARE(weak["suggestedChecks"][0]["function"].toString(), "check_total");
        QVERIFY(runCli({"localize", project}).out.contains("Add the check check_total."));
        QCOMPARE(runCli({"localize", project, "--run", "absent"}).status, 1);
    }

    void refuses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--formula best") << 2 << "one of evidence, flow, context, ochiai";
        QTest::newRow("--combo 4") << 2 << "from 1 to 3";
        QTest::newRow("--output out.txt") << 2 << "extensions";
        QTest::newRow("--faulty a.c") << 2 << "FILE:LINE";
        QTest::newRow("--faulty b.c:1") << 1 << "no file 'b.c'";
        QTest::newRow("--faulty a.c:9") << 1 << "is not ranked";
        QTest::newRow("--failing weak") << 1 << "no failing test called 'weak'";
        QTest::newRow("--confirm one") << 1 << "did not pass";
        QTest::newRow("--group 2") << 1 << "no group 2";
        QTest::newRow("--by function") << 1 << "names no functions";
        QTest::newRow("--compare") << 1 << "needs a faulty line";
    }

    void refuses()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const CliResult result = localize(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(result.status, status);
        QVERIFY2(result.err.contains(message), qPrintable(result.err));
        QVERIFY(result.out.isEmpty());
    }
};

TL_TEST(LocalizeCommandTest)
#include "localize_command_test.moc"
