#include "core/base/random.h"
#include "localize/drawn_run.h"
#include "support/testing.h"

#include <cmath>

using namespace tl;
using namespace tl::testing;

class FormulasTest : public QObject {
    Q_OBJECT

private slots:
    void scoreAsPublished_data()
    {
        QTest::addColumn<int>("line");
        QTest::addColumn<double>("score");
        QTest::newRow("ochiai") << 1 << 2 / std::sqrt(6.0);
        QTest::newRow("tarantula") << 1 << 0.8;
        QTest::newRow("dstar") << 2 << 0.5;
        QTest::newRow("op2") << 4 << -0.4;
        // Line 1 is run by all, but its side that goes on to line 2 mostly fails; and it wins ties as a branch.
        QTest::newRow("context") << 0 << 2 * std::sqrt(2 / std::sqrt(12.0) * 2 / std::sqrt(6.0)) * (1 + 1e-6);
    }

    void scoreAsPublished()
    {
        QFETCH(int, line);
        QFETCH(double, score);
        QCOMPARE(localized(faultyRun(), {QTest::currentDataTag()})->ranked(line)->score, score);
    }

    void dstarStaysFiniteAndLeavesOthersWarm()
    {
        const auto result = localized(drawnRun({"F 11", "P 01"}), {"dstar"});
        QCOMPARE(result->lines[0].score, 1e12);
        QCOMPARE(result->lines[1].heat, 1.0);
    }

    void tiesShareTheirAveragePosition()
    {
        const auto result = localized(faultyRun(), {"ochiai"});
        QStringList ranks;
        for (const RankedLine& line : result->lines)
            ranks << lineName(result->run(), line.line) + " " + line.rankText();
        QCOMPARE(ranks, QStringList({"a.c:2 1", "a.c:1 2", "a.c:3 3–4", "a.c:4 3–4", "a.c:5 5"}));
        QCOMPARE(result->ranked(2)->rank, 3.5);
    }

    void contextSkipsUnexecutedLinesAndStopsAtTheEndOfAFile()
    {
        const auto scoreOfFirst = [](const Run& run) { return localized(run, {"context"})->ranked(0)->score; };
        Run run = drawnRun({"F 10001", "P 10000", "P 10000", "P 10000"});
        QCOMPARE(scoreOfFirst(run), 2 * std::sqrt(0.5) * (1 + 1e-6));
        run.files << "b.c";
        run.lines.back().file = 1;
        QCOMPARE(scoreOfFirst(run), 1.0);
    }

    void functionsAndFilesStandWhereTheirBestLinesDo()
    {
        Run run = faultyRun();
        run.files << "b.c";
        run.functions = {"main", "helper"};
        run.lines = {{0, 1, 0}, {0, 2, 0}, {0, 3, 1}, {1, 1, 1}, {1, 2, -1}};
        const auto result = localized(run, {"ochiai"});
        QCOMPARE(result->functions.size(), 3u);
        QCOMPARE(result->functions[0].line, 1);
        QCOMPARE(result->functions[1].rankText(), "2–3");
        QCOMPARE(result->files.size(), 2u);
        QCOMPARE(result->files[1].line, 3);
        QCOMPARE(result->files[1].rank, 2.0);
    }

    void changingRolesEqualsCountingAgain()
    {
        Random random(7);
        for (int round = 0; round < 50; ++round) {
            QStringList rows{"F 111111111111"};
            while (rows.size() < 9) {
                rows << (random.below(3) == 0 ? "F " : "P ");
                while (rows.last().size() < rows.first().size())
                    rows.last() += QString::number(random.below(2));
            }
            const auto original = localized(drawnRun(rows));
            Tally changed = *original->recorded;
            changed.setRole(1, Role::Failing);
            changed.setRole(2, Role::Absent);
            rows[1][0] = 'F';
            rows[2][0] = 'S';
            const std::vector<bool> none(12);
            for (const Formula& formula : formulas()) {
                const auto recounted = localized(drawnRun(rows), {formula.name});
                for (const RankedLine& line : recounted->lines) {
                    QCOMPARE(scoreLines(changed, formula)[line.line], line.score);
                    QCOMPARE(bestRankOf({line.line}, changed, scoreLines(changed, formula), none), line.rank);
                }
            }
        }
    }
};

TL_TEST(FormulasTest)
#include "formulas_test.moc"
