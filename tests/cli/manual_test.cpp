#include "support/testing.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace tl;
using namespace tl::testing;

namespace {

/// The commands in a page's shell blocks that run testloom-cli. A synopsis, which has [OPTIONS], is none.
QStringList commandsOf(const QString& page)
{
    static const QRegularExpression block(uR"((?s)```sh\n(.*?)```)"_s);
    QStringList commands;
    for (const QRegularExpressionMatch& match : block.globalMatch(QString::fromUtf8(contentOf(page)))) {
        for (const QString& line : match.captured(1).remove("\\\n").split('\n')) {
            if (line.startsWith("testloom-cli ") && !line.contains("[OPTIONS]"))
                commands << line;
        }
    }
    return commands;
}

/// The sample, and the files that the manual's examples take for granted.
void layOutExamples(const Scratch& files)
{
    runCli({"sample", files.path()});
    for (const char* name : {"suite.testloom", "ours.testloom", "theirs.testloom"})
        files.write(name, contentOf(files.path("depot.testloom")));
    files.write(".coverage", contentOf(files.path("recorded/coverage.json")));
    files.write("results.xml", contentOf(files.path("recorded/results.xml")));
    files.write("src/product/ports.py", "def open_port(): pass\n");
    files.write("manuals/ports.md", "A port is opened.");
    files.write("glossary.csv", "term,synonyms\nport,interface\n");
    for (const char* name : {"steps.txt", "tests.txt"})
        files.write(name, "Cancel the order\n");
    for (const char* name : {"steps.jsonl", "queries.jsonl"})
        files.write(name, R"({"step": "Cancel the order", "functions": ["sales.cancel_sales_order"]})");
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void itsCommandsRun_data()
    {
        QTest::addColumn<QStringList>("commands");
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        pages.append(QFileInfo(sourcePath("README.md")));
        for (const QFileInfo& page : std::as_const(pages)) {
            if (const QStringList commands = commandsOf(page.filePath()); !commands.isEmpty())
                QTest::newRow(qPrintable(page.fileName())) << commands;
        }
    }

    void itsCommandsRun()
    {
        QFETCH(QStringList, commands);
        const Scratch files;
        layOutExamples(files);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
        environment.insert("HOME", files.path());
        for (const QString& command : std::as_const(commands)) {
            QProcess shell;
            shell.setProcessEnvironment(environment);
            shell.setWorkingDirectory(files.path());
            shell.start("sh", {"-c", command});
            QVERIFY(shell.waitForFinished(-1));
            const QString said = command + '\n' + QString::fromUtf8(shell.readAllStandardError());
            // The recipes of record run a reader's own programs, which are not here. Their options must still be known.
            if (command.startsWith("testloom-cli record "))
                QVERIFY2(shell.exitCode() == 1 && !said.contains("--help"), qPrintable(said));
            else
                QVERIFY2(shell.exitCode() == 0, qPrintable(said));
        }
    }
};

TL_TEST(ManualTest)
#include "manual_test.moc"
