#include "core/base/limits.h"
#include "coverage/reading.h"

using namespace tl;
using namespace tl::testing;

class RunFileKindTest : public QObject {
    Q_OBJECT

private slots:
    void tellsDataFromCodeAndProse_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<RunFileKind>("kind");
        const auto add = [](const char* name, const QByteArray& content, RunFileKind kind = RunFileKind::None) {
            QTest::newRow(name) << name << content << kind;
        };
        add("parameters", "def add(self, test, outcome):\n    log(suite, test, outcome)\n");
        add("examples", "Examples:\n  | test | outcome |\n  | glucose | normal |\n");
        add("markdown table", "Test | Outcome\n--- | ---\nlogin | pass\n");
        add("manual tests.csv", "Test,Outcome\nCreate an order,The order is open\n");
        add("fixture.js", "table = `\ntest,outcome\na,pass\nb,fail\n`\n");
        add("manual.md", "```\ntest,outcome,a.c:1\nt,pass,1\n```\n");
        add("object", "run({ id, test, outcome, retries: 3, log })\nreport()\n");
        add("annotations", "# The confusion matrix\nTN: int = 0\nFP: int = 0\n");
        add("settings", "mode: count\nlimit: 3\n");
        add("notes", "Issue#12\nThe door sticks.\n");
        add("titled.csv", "Night run\nTest;Outcome\na;pass\nb;\nc;maybe\n", RunFileKind::Results);
        add("bars.txt", "test|outcome\na|pass\n", RunFileKind::Results);
        add("other words.csv", "test,outcome\na,green\nb,red\n", RunFileKind::Results);
        add("no rows.csv", "test,outcome\n", RunFileKind::Results);
        add("long failure.csv",
            "Night run\ntest,outcome,failure\na,fail,\"" + QByteArray("at f\n").repeated(50) + "\"\n",
            RunFileKind::Results);
        add("matrix.csv", "test,outcome,a.c:1\nt,,1\n", RunFileKind::Coverage);
        add("idle.info", "TN:covers nothing\n", RunFileKind::Coverage);
    }

    void tellsDataFromCodeAndProse()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const Scratch scratch;
        QTEST(runFileKind(scratch.write(name, content)), "kind");
    }

    void namesTheMistakeInATableThatIsGivenAsResults()
    {
        TL_CONTAINS(refusalOf("test,outcome\na,all green\n"), "2: “all green” is not an outcome");
    }

    void refusesEachStreamedFormatForItsSize()
    {
        const Scratch scratch;
        for (const QByteArray start :
             {"TN:a\n", "<testsuite>", "<coverage><packages>", "{\"files\": {\"a\": {\"executed_lines\": ["}) {
            const QString path = scratch.write("sparse", start + QByteArray(300'000, '\n'));
            QVERIFY(QFile::resize(path, limits::streamBytes + 1));
            QCOMPARE(errorOf([&] { readRun({{path}}); }).message(), "The file holds more than the limit of 8192 MiB.");
        }
    }
};

TL_TEST(RunFileKindTest)
#include "run_file_kind_test.moc"
