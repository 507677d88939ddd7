#include "core/base/database.h"
#include "coverage/reading.h"

using namespace tl;
using namespace tl::testing;

namespace {

/// A database of /p/a.py with these contexts, numbered from 1, and whatever `rows` inserts.
QString writeDatabase(const Scratch& scratch, const QStringList& contexts, const char* rows)
{
    Database database(scratch.path(".coverage"), Database::Access::Create);
    database.execute("CREATE TABLE coverage_schema (version); INSERT INTO coverage_schema VALUES (7);"
                     "CREATE TABLE file (id, path); INSERT INTO file VALUES (1, '/p/a.py');"
                     "CREATE TABLE context (id INTEGER PRIMARY KEY, context);"
                     "CREATE TABLE line_bits (file_id, context_id, numbits);"
                     "CREATE TABLE arc (file_id, context_id, fromno, tono);");
    for (const QString& context : contexts)
        database.run("INSERT INTO context VALUES (NULL, ?)", context);
    database.execute(rows);
    return database.path();
}

const QByteArray report =
    QByteArray("{'meta': {'format': 3}, 'files': {'a.py': {'executed_lines': [1, 2], 'missing_lines': [5],"
               "'contexts': {'1': [''], '2': ['t.py::a|run', 't.py::b|run'], '3': ['t.py::a|run']},"
               "'functions': {'f': {'executed_lines': [2], 'missing_lines': [5]}, '': {'executed_lines': [1]}}}}}")
        .replace('\'', '"');

} // namespace

class CoveragePyTest : public QObject {
    Q_OBJECT

private slots:
    void readsLineBitsAndUnitesPhases()
    {
        const Scratch scratch;
        const QString path =
            writeDatabase(scratch, {"", "t.py::p[a|run]|setup", "t.py::p[a|run]|run", "t.py::q|run"},
                          "INSERT INTO line_bits VALUES (1, 1, x'02'), (1, 2, x'0402'), (1, 3, x'1C'), (1, 4, x'04')");
        const QByteArray before = contentOf(path);
        const Run run = readRun({{scratch.path()}}).run;
        QCOMPARE(pictureOf(run),
                 "t.py::p[a|run] unknown /p/a.py:2 /p/a.py:3 /p/a.py:4 /p/a.py:9; t.py::q unknown /p/a.py:2");
        QVERIFY(!run.listsUnexecutedLines);
        QCOMPARE(readRun({.paths = {path}, .runPhaseOnly = true}).run.tests[0].hits.size(), 3U);
        QCOMPARE(contentOf(path), before);
    }

    void readsArcsUnderAStaticContext()
    {
        const Scratch scratch;
        const QString path = writeDatabase(
            scratch, {"ci", "ci|t.py::p[x|y]|run", "ci|t.K.q"},
            "INSERT INTO arc VALUES (1, 1, -1, 1), (1, 2, -2, 3), (1, 2, 3, 5), (1, 2, 5, -2), (1, 3, -2, 3)");
        QCOMPARE(pictureOf(readRun({{path}}).run), "t.py::p[x|y] unknown /p/a.py:3 /p/a.py:5; t.K.q unknown /p/a.py:3");
    }

    void warnsOfTheCoreThatLosesTests()
    {
        const Scratch scratch;
        writeDatabase(scratch, {"t.py::a|run"}, "INSERT INTO line_bits VALUES (1, 1, x'1C')");
        scratch.write("results.csv", "t.a,pass\nt.b,fail\n");
        const Recording recording = readRun({{scratch.path()}});
        TL_CONTAINS(warningsOf(recording), "COVERAGE_CORE=ctrace");
        TL_CONTAINS(recording.origin.warnings.front().message(), "FAILING TESTS WITH NO COVERAGE (1): t.b");
    }

    void explainsADatabaseWithoutContexts()
    {
        const Scratch scratch;
        const QString path = writeDatabase(scratch, {""}, "INSERT INTO line_bits VALUES (1, 1, x'1C')");
        TL_CONTAINS(errorOf([&] { readRun({{path}}); }).message(), "--cov-context=test");
    }

    void refusesAnotherSchemaAndACutOffDatabase()
    {
        const Scratch scratch;
        const QByteArray bytes = contentOf(writeDatabase(scratch, {"t"}, "UPDATE coverage_schema SET version = 8"));
        TL_CONTAINS(refusalOf(bytes), "schema 8");
        TL_CONTAINS(refusalOf(bytes.left(bytes.size() / 2)), "damaged or cut short");
    }

    void readsJsonWithContinuationLines()
    {
        const Run run = readNamed(report).run;
        QCOMPARE(pictureOf(run), "t.py::a unknown a.py:2 a.py:3; t.py::b unknown a.py:2");
        QCOMPARE(functionsOf(run), "f f f");
        QVERIFY(run.listsUnexecutedLines);
    }

    void streamsJsonOfManyBlocksInAnyOrderOfKeys()
    {
        constexpr int lines = 20'000;
        QByteArrayList contexts;
        for (int line = 1; line <= lines; ++line)
            contexts.append('"' + QByteArray::number(line) +
                            "\": [\"ci\", \"ci|t.py::\\u4e2d|run\", \"ci|t.py::文|run\"]");
        const QByteArray json =
            "{\"files\": {\"a.py\": {\"contexts\": {" + contexts.join(',') +
            "}, \"classes\": {\"K\": {\"contexts\": {\"1\": [\"other\"]}}}, \"executed_lines\": [1]}}}";
        const Run run = readNamed("\xef\xbb\xbf" + json).run;
        QCOMPARE(run.tests.size(), 2U);
        QCOMPARE(run.tests[0].name + ' ' + run.tests[1].name, "t.py::中 t.py::文");
        QCOMPARE(std::ssize(run.tests[0].hits), lines);
        QCOMPARE(std::ssize(run.tests[1].hits), lines);
    }

    void stopsWithinJsonOnCancel()
    {
        const Scratch scratch;
        const QByteArray json = report + QByteArray(2'000'000, ' ');
        std::stop_source stop;
        qint64 reached = 0;
        const auto cancelOnceBegun = [&](const QString&, qint64 done, qint64 total) {
            if (total == json.size() && done > 0) {
                reached = done;
                stop.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, readRun({{scratch.write("c.json", json)}}, Progress(cancelOnceBegun, stop.get_token())));
        QVERIFY(reached < json.size() / 2);
    }

    void doesNotReadADatabaseAndItsExportTwice()
    {
        const Scratch scratch;
        writeDatabase(scratch, {"t.py::a|run"}, "INSERT INTO line_bits VALUES (1, 1, x'0C')");
        scratch.write("coverage.json", report);
        QCOMPARE(readRun({{scratch.path()}}).run.files, QStringList{"a.py"});
    }

    void refusesAggregateBrokenAndDeepJson()
    {
        TL_CONTAINS(refusalOf(QByteArray(report).replace("contexts", "other")), "--show-contexts");
        TL_CONTAINS(refusalOf(report.chopped(9)), "1: The JSON is broken or cut off");
        TL_CONTAINS(refusalOf(report.chopped(1) + ",\"x\":" + QByteArray(100'000, '[')), "limit of 256 levels");
        TL_CONTAINS(refusalOf(report.chopped(1) + QByteArray(300'000, '\n') + ",,}"), "300001: The JSON is broken");
        TL_CONTAINS(refusalOf(report.chopped(1) + "\n\n"), "2: The JSON is broken or cut off");
    }
};

TL_TEST(CoveragePyTest)
#include "coverage_py_test.moc"
