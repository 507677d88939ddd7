#include "core/debugging/diagnosing.h"

#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/coverage/builder.h"
#include "core/coverage/line_map.h"
#include "core/coverage/trace.h"
#include "core/run/find_suite.h"
#include "core/source/run_source.h"
#include "core/store/run_store.h"
#include "core/store/trial_store.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace tl {
namespace {

Recording withSource(Recording recording, const QString& hash, const Progress& progress)
{
    recording.origin.suite.sourceHash = hash;
    // What was recorded before Cancel is kept.
    attachSource(recording, recording.origin.suite.isComplete ? progress : Progress());
    return recording;
}

/// Adds the lines of a run, and the tests whose outcome is wanted. `maps` moves the lines of a file.
void addRun(RunBuilder& builder, const Run& run, const std::map<int, std::vector<int>>& maps, bool (*isWanted)(Outcome))
{
    std::vector<std::optional<std::uint32_t>> lines;
    for (const CodeLine& line : run.lines) {
        const auto map = maps.find(line.file);
        const int number = map == maps.end()                       ? line.number
                           : line.number < std::ssize(map->second) ? map->second[line.number]
                                                                   : 0;
        lines.push_back(number > 0 ? std::optional(builder.line(builder.file(run.files[line.file]), number))
                                   : std::nullopt);
    }
    for (const TestRecord& test : run.tests) {
        if (!isWanted(test.outcome))
            continue;
        const int index = builder.test(test.name);
        builder.tests()[index].record = test;
        builder.tests()[index].record.hits.clear();
        for (const Hit& hit : test.hits) {
            if (lines[hit.line])
                builder.hit(index, *lines[hit.line], hit.count);
        }
    }
}

bool hasSameTests(const Run& first, const Run& second)
{
    const auto isSame = [](const TestRecord& one, const TestRecord& other) {
        return one.name == other.name && one.outcome == other.outcome;
    };
    return first.files == second.files && std::ranges::equal(first.tests, second.tests, isSame);
}

} // namespace

Recording recordFolder(const Suite& suite, const SuiteOptions& options, const SuiteWatcher& watcher,
                       const Progress& progress)
{
    const QString hash = hashOfSources(suite.folder, progress);
    return withSource(runSuite(suite, options, watcher, progress), hash, progress);
}

Recording recordFailingTests(const Suite& suite, const Run& earlier, const SuiteWatcher& watcher,
                             const Progress& progress)
{
    SuiteOptions options;
    for (const TestRecord& test : earlier.tests) {
        if (isFailing(test.outcome))
            options.only << test.name;
    }
    const QString hash = hashOfSources(suite.folder, progress);
    Recording recording = runSuite(suite, options, watcher, progress);
    std::map<int, std::vector<int>> maps;
    for (const auto& [file, text] : earlier.sources)
        maps[file] = mapLines(text, sourceLines(suite.folder + u'/' + earlier.files[file]), EditedLines::Keep);
    RunBuilder builder;
    addRun(builder, earlier, maps, [](Outcome outcome) { return !isFailing(outcome); });
    addRun(builder, recording.run, {}, [](Outcome) { return true; });
    recording.run = std::move(builder).finish();
    recording.run.listsUnexecutedLines = earlier.listsUnexecutedLines;
    sortTestsByPlace(recording.run);
    resolveTraces(recording.run);
    recording.origin.warnings.emplace_back(
        Tr::tr("Only the failing tests were run. The others stand as they were in the run before."));
    return withSource(std::move(recording), hash, progress);
}

qint64 storeRecording(ProjectFile& project, const Recording& recording)
{
    const RunOrigin& origin = recording.origin;
    qint64 id = 0;
    project.write([&] {
        const std::vector<RunSummary> runs = listRuns(project);
        id = insertRun(project, QDir(origin.sourceRoot).dirName(), recording);
        const auto twin = std::ranges::find_if(runs, [&](const RunSummary& run) {
            const SuiteOrigin other = loadRunOrigin(project, run.id).suite;
            return other.sourceHash == origin.suite.sourceHash && other.command == origin.suite.command;
        });
        if (twin != runs.end() && hasSameTests(loadRun(project, twin->id), recording.run))
            saveTrials(project, id, {loadTrials(project, twin->id, recording.run).changes});
    });
    return id;
}

Suite suiteOf(const RunOrigin& origin, const Progress& progress)
{
    return findSuites(origin.sourceRoot, origin.suite.command, origin.suite.runner, progress).front();
}

bool hasSourceChanged(const RunOrigin& origin, const Progress& progress)
{
    return QFileInfo(origin.sourceRoot).isDir() &&
           hashOfSources(origin.sourceRoot, progress) != origin.suite.sourceHash;
}

SourceLook lookAtSource(const RunOrigin& origin, const SourceLook& last, const Progress& progress)
{
    if (!QFileInfo(origin.sourceRoot).isDir())
        return {};
    const QString stamps = hashOfSourceStamps(origin.sourceRoot, progress);
    return stamps == last.stamps ? last : SourceLook{stamps, hasSourceChanged(origin, progress)};
}

QString projectPathFor(const QString& folder)
{
    const QByteArray hash =
        QCryptographicHash::hash(QDir(folder).canonicalPath().toUtf8(), QCryptographicHash::Sha256).toHex().first(8);
    const QString place = u"%1/testloom/projects/%2"_s.arg(
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation), QString::fromLatin1(hash));
    QDir().mkpath(place);
    return u"%1/%2.testloom"_s.arg(place, QDir(folder).dirName());
}

} // namespace tl
