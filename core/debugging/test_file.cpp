#include "core/debugging/test_file.h"

#include "core/base/tr.h"
#include "core/coverage/trace.h"
#include "core/debugging/diagnosing.h"
#include "core/run/find_suite.h"
#include "core/run/runner.h"
#include "core/store/run_store.h"
#include "core/store/source_store.h"

#include <QDir>
#include <QRegularExpression>

namespace tl {
namespace {

/// A team that imports only src/test/java has its build file three folders higher.
constexpr int mostFoldersAbove = 3;

bool liesIn(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && path.startsWith(folder + u'/');
}

bool takesFile(const RunnerKind& runner, const QString& file)
{
    return file.contains(QRegularExpression(runner.testFiles.toString()));
}

QString pathInSuite(const Suite& suite, const QString& path)
{
    return QDir(suite.folder).relativeFilePath(QFileInfo(path).canonicalFilePath());
}

/// The imported folder, those between it and the file, and then those above it.
QStringList foldersToTry(const ProjectFile& project, const QString& file)
{
    QString top = QFileInfo(file).path();
    for (const StoredSource& source : loadSources(project)) {
        if (source.isFolder() && liesIn(top, source.folder))
            top = source.folder;
    }
    QStringList folders;
    for (QString below = file; below != top;)
        folders.prepend(below = QFileInfo(below).path());
    QDir above(top);
    for (int level = 0; level < mostFoldersAbove && !above.exists(u".git"_s) && above.cdUp(); ++level) {
        if (above.isRoot() || above == QDir::home())
            break;
        folders.append(above.path());
    }
    return folders;
}

} // namespace

Suite suiteOfTestFile(const ProjectFile& project, const QString& path, const Progress& progress)
{
    const QString file = QFileInfo(path).canonicalFilePath();
    if (file.isEmpty())
        throw Error(Tr::tr("The saved test is gone. Save the draft again."), path);
    for (const RunSummary& run : listRuns(project)) {
        const RunOrigin origin = loadRunOrigin(project, run.id);
        if (!origin.suite.runner.isEmpty() && liesIn(file, origin.sourceRoot) &&
            takesFile(runnerNamed(origin.suite.runner), file))
            return suiteOf(origin, progress);
    }
    for (const QString& folder : foldersToTry(project, file)) {
        for (const RunnerKind* runner : runners()) {
            progress.check();
            if (takesFile(*runner, file) && !runner->usualCommand(folder).isEmpty())
                return findSuites(folder, {}, QString::fromLatin1(runner->name), progress).front();
        }
    }
    throw Error(Tr::tr("None of Testloom's runners takes this file. Run it as you run the suite's other tests."), path);
}

Suite narrowedTo(Suite suite, const QString& path)
{
    const auto commandForFile = runnerNamed(suite.runner).commandForFile;
    if (commandForFile == nullptr)
        throw Error(Tr::tr("Add this file to the build, and then run the tests on the Faults screen."), path);
    suite.command = commandForFile(suite, pathInSuite(suite, path));
    return suite;
}

FileOutcome runTestFile(const Suite& narrowed, const QString& path, const SuiteWatcher& watcher,
                        const Progress& progress)
{
    const QString file = pathInSuite(narrowed, path);
    std::vector<TestRecord> tests = runSuite(narrowed, {.isNarrowed = true}, watcher, progress).run.tests;
    progress.check();
    // A test script may name more files than it was given.
    std::erase_if(tests, [&](const TestRecord& test) { return !test.file.isEmpty() && test.file != file; });
    if (tests.empty())
        throw Error(Tr::tr("No test of this file ran. Check its folder and the command's filters."), path);
    const auto failing = std::ranges::find_if(tests, isFailing, &TestRecord::outcome);
    FileOutcome outcome{failing == tests.end() ? tests.front() : *failing};
    const auto frame = std::ranges::find_if(outcome.test.trace, [&](const TraceFrame& each) {
        return QFileInfo(each.file).fileName() == QFileInfo(file).fileName();
    });
    if (frame != outcome.test.trace.end())
        outcome.line = frame->line;
    return outcome;
}

std::optional<Location> placeInOutput(const QString& line, const QString& folder)
{
    static const QRegularExpression plain(uR"re(([^\s:()'"]+\.\w+):\[?(\d+))re"_s);
    std::vector<TraceFrame> frames = parseTrace(line);
    for (const QRegularExpressionMatch& match : plain.globalMatch(line))
        frames.push_back({match.captured(1), match.captured(2).toInt()});
    for (const TraceFrame& frame : frames) {
        if (const QFileInfo file(QDir(folder), frame.file); file.isFile())
            return Location{QDir::cleanPath(file.filePath()), frame.line};
    }
    return std::nullopt;
}

} // namespace tl
