#include "core/base/csv.h"
#include "core/base/random.h"
#include "core/coverage/read.h"
#include "core/coverage/writers.h"
#include "core/store/run_encoding.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

constexpr int seeds = 100;

Run randomRun(Random& random)
{
    Run run;
    run.files = {"a b.c", "dir/a b.c", "静态.c"};
    for (int file = 0; file < run.files.size(); ++file) {
        for (int number = 1; number < 400; number += 1 + static_cast<int>(random.below(200)))
            run.lines.push_back({file, number});
    }
    for (std::uint32_t left = 2 + random.below(5); left > 0; --left) {
        TestRecord& test = run.tests.emplace_back(
            TestRecord{"t" + QString::number(left), random.below(2) == 0 ? Outcome::Passed : Outcome::Failed});
        for (std::uint32_t line = random.below(3); line < run.lines.size(); line += 1 + random.below(3))
            test.hits.push_back({line, 1 + random.below(1U << random.below(32))});
    }
    return run;
}

QStringList cellsOf(const Run& run)
{
    QStringList cells;
    for (const TestRecord& test : run.tests) {
        for (const Hit& hit : test.hits) {
            const CodeLine& line = run.lines[hit.line];
            cells << QStringList{test.name, wordOfOutcome(test.outcome), run.files[line.file],
                                 QString::number(line.number), QString::number(hit.count)}
                         .join(' ');
        }
    }
    cells.sort();
    return cells;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void anyCellSurvivesCsv()
    {
        const QStringList pieces = {"a", "\"", "'", ",", ";", "=", "+", "-", "@", "\nb", " c", "静", "1"};
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            QStringList cells(4, QString("'=x").mid(random.below(3), 1));
            for (int piece = 0; piece < 12; ++piece)
                cells[random.below(cells.size())] += pieces[random.below(pieces.size())];
            for (const char separator : {',', ';', '\t'})
                QCOMPARE(parseCsv(csvRow(cells, separator), separator, {}).rows.at(0).cells, cells);
        }
    }

    void anyRunSurvivesLcovAndJunit()
    {
        const Scratch scratch;
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            const Run run = randomRun(random);
            LcovWriter writer;
            QByteArray lcov;
            std::vector<TestResult> results;
            for (const TestRecord& test : run.tests) {
                lcov += writer.sectionsOf(run, test);
                results.push_back({{}, test.name, test.outcome});
            }
            const RunRequest request{{scratch.write("c", lcov), scratch.write("r", junitOf(results))}};
            QCOMPARE(cellsOf(readRun(request).run), cellsOf(run));
        }
    }

    void anyRunSurvivesTheProjectsEncoding()
    {
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            const Run run = randomRun(random);
            Run decoded = run;
            for (TestRecord& test : decoded.tests)
                test.hits = decodeHits(encodeHits(test.hits), run.lines.size()).value_or(std::vector<Hit>());
            QCOMPARE(cellsOf(decoded), cellsOf(run));
        }
    }
};

TL_TEST(RoundTripTest)
#include "round_trip_test.moc"
