#include "core/coverage/read.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/coverage/diagnoses.h"
#include "core/coverage/go_source.h"
#include "core/coverage/input_files.h"
#include "core/coverage/matching.h"
#include "core/coverage/source_paths.h"
#include "core/coverage/test_names.h"
#include "core/coverage/trace.h"

#include <QDir>

#include <algorithm>

namespace tl {
namespace {

using formats::ReaderContext;

QString absolute(const QString& path)
{
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

RunRequest withAbsolutePaths(RunRequest request)
{
    std::ranges::transform(request.paths, request.paths.begin(), absolute);
    std::ranges::transform(request.results, request.results.begin(), absolute);
    request.sourceRoot = absolute(request.sourceRoot);
    return request;
}

bool isCoverage(const RunInput& input)
{
    return input.format->kind == RunFileKind::Coverage;
}

/// Whether the file was read. One that was only met in a folder may be broken, which is a warning.
bool readInput(const RunInput& input, ReaderContext& context, Warnings& warnings)
{
    try {
        input.format->read(input.stamp.path, context);
        return true;
    } catch (const Error& error) {
        // An error with no file is a limit of the whole run.
        if (error.file().isEmpty())
            throw Error(error.message(), input.stamp.path);
        if (input.named)
            throw;
        warnings.emplace_back(Tr::tr("%1 The file is left out.").arg(error.message()), error.file(), error.line());
        return false;
    }
}

ReaderContext readInputs(std::vector<RunInput> inputs, const RunRequest& request, Warnings& warnings,
                         const Progress& progress)
{
    // A broken file leaves a part of itself behind, so the sound ones are then read afresh.
    while (true) {
        ReaderContext context{request, progress};
        std::vector<RunInput> sound;
        for (const RunInput& input : inputs) {
            progress.report(Tr::tr("Reading coverage"), &input - inputs.data(), std::ssize(inputs));
            // Among many files, only a large one is worth a count of its own bytes.
            constexpr qint64 largeFile = 16 * limits::mebibyte;
            context.progress = inputs.size() <= 2 || input.stamp.size > largeFile ? progress : progress.silent();
            if (readInput(input, context, warnings))
                sound.push_back(input);
        }
        if (sound.size() == inputs.size()) {
            warnings.insert(warnings.end(), context.warnings.begin(), context.warnings.end());
            std::ranges::copy(diagnoseResults(context.results), std::back_inserter(warnings));
            context.results = foldDuplicates(context.results);
            return context;
        }
        inputs = std::move(sound);
    }
}

void mapFiles(RunBuilder& builder, const QString& root, Warnings& warnings, const Progress& progress)
{
    if (!QFileInfo(root).isDir())
        throw Error(Tr::tr("The source root is not a folder."), root);
    const QStringList mapped = mapOntoRoot(builder.files(), root, progress);
    for (qsizetype file = 0; file < mapped.size(); ++file) {
        if (!mapped[file].isEmpty())
            builder.renameFile(static_cast<int>(file), mapped[file]);
    }
    if (std::ranges::all_of(mapped, &QString::isEmpty))
        warnings.emplace_back(Tr::tr("None of the covered files is below this source root."), root);
}

void addStamps(std::vector<FileStamp>& stamps, const std::vector<RunInput>& inputs, const QStringList& companions)
{
    std::map<QString, FileStamp> byPath;
    for (const FileStamp& stamp : stamps)
        byPath[stamp.path] = stamp;
    for (const QString& companion : companions)
        byPath[absolute(companion)] = stampOf(companion);
    for (const RunInput& input : inputs)
        byPath[absolute(input.stamp.path)] = input.stamp;
    byPath.erase(QString());
    stamps.clear();
    for (const auto& [path, stamp] : byPath)
        stamps.push_back({path, stamp.size, stamp.modified});
}

void join(Recording& recording, const ReaderContext& context, const Warnings& warnings)
{
    Run& run = recording.run;
    RunOrigin& origin = recording.origin;
    origin.unmatched = joinResults(run, context.results);
    resolveTraces(run);
    if (context.traits.dropsThrowingLines)
        addThrowingLines(run);
    origin.warnings = diagnoseRun(run, origin.unmatched, context.traits);
    origin.warnings.insert(origin.warnings.end(), warnings.begin(), warnings.end());
}

Error noCoverageError(const RunRequest& request, const std::vector<RunInput>& inputs, const Warnings& warnings)
{
    if (!warnings.empty())
        return warnings.front();
    const auto isCompanion = [](const RunInput& input) { return input.format == &formats::gzoltarCompanion; };
    const auto isOtherCoverage = [&](const RunInput& input) { return isCoverage(input) && !isCompanion(input); };
    const QString path = (request.paths + request.results).value(0);
    if (std::ranges::any_of(inputs, isOtherCoverage))
        return Error(Tr::tr("The coverage holds no test, or no line."), path);
    if (std::ranges::any_of(inputs, isCompanion))
        return Error(Tr::tr("GZoltar's matrix is missing. Give the whole folder of its report."), path);
    if (!inputs.empty())
        return Error(Tr::tr("There are results here, but no coverage. Give the coverage files with them."), path);
    return Error(Tr::tr("No coverage was found here."), path);
}

} // namespace

RunFileKind runFileKind(const QString& path)
{
    try {
        const formats::Format* format = QFileInfo(path).isFile() ? formats::formatOf(formats::sampleOf(path)) : nullptr;
        return format ? format->kind : RunFileKind::None;
    } catch (const Error&) {
        return RunFileKind::None;
    }
}

Recording readRun(const RunRequest& request, const Progress& progress)
{
    Warnings warnings;
    const std::vector<RunInput> inputs = findRunInputs(request, warnings, progress);
    ReaderContext context = readInputs(inputs, request, warnings, progress);
    if (context.builder.tests().empty() || context.builder.files().isEmpty())
        throw noCoverageError(request, inputs, warnings);

    for (const QString& total : nameTestsAfterFiles(context.builder.tests(), context.results))
        warnings.emplace_back(Tr::tr("Coverage here that belongs to no test is left out."), total);
    if (!request.sourceRoot.isEmpty())
        mapFiles(context.builder, request.sourceRoot, warnings, progress);
    Recording recording{std::move(context.builder).finish(progress), {withAbsolutePaths(request)}};
    Run& run = recording.run;
    run.listsUnexecutedLines = context.traits.listsUnexecutedLines && !context.traits.omitsUnexecutedLines;
    const std::size_t coveredTests = run.tests.size();
    join(recording, context, warnings);

    const QString firstCoverage = std::ranges::find_if(inputs, isCoverage)->stamp.path;
    if (coveredTests == 1 && run.tests.front().outcome == Outcome::Unknown && !context.traits.mayLoseTests)
        throw aggregateCoverageError(firstCoverage);
    RunOrigin& origin = recording.origin;
    addStamps(origin.files, inputs, context.companions);
    origin.sourceRoot = request.sourceRoot.isEmpty() ? guessSourceRoot(run.files, QFileInfo(firstCoverage).path())
                                                     : origin.request.sourceRoot;
    const QStringList changed = dropGoLinesWithoutCode(run, origin.sourceRoot, progress);
    std::ranges::copy(diagnoseSources(changed), std::back_inserter(origin.warnings));
    return recording;
}

bool hasOnlyResults(const RunRequest& request, const Progress& progress)
{
    Warnings ignored;
    const std::vector<RunInput> inputs = findRunInputs(request, ignored, progress);
    return !inputs.empty() && std::ranges::none_of(inputs, isCoverage);
}

void addResults(Recording& recording, const RunRequest& request, const Progress& progress)
{
    const RunRequest results{{}, request.paths + request.results, request.excludes, {}, request.encoding};
    Warnings warnings;
    const std::vector<RunInput> inputs = findRunInputs(results, warnings, progress);
    join(recording, readInputs(inputs, results, warnings, progress), warnings);
    RunOrigin& origin = recording.origin;
    origin.request.results += withAbsolutePaths(results).results;
    origin.request.results.removeDuplicates();
    addStamps(origin.files, inputs, {});
}

bool hasChanged(const RunOrigin& origin, const Progress& progress)
{
    const auto exists = [](const FileStamp& stamp) { return QFileInfo::exists(stamp.path); };
    const auto isSame = [](const FileStamp& stamp) { return stampOf(stamp.path) == stamp; };
    if (std::ranges::any_of(origin.files, exists) && !std::ranges::all_of(origin.files, isSame))
        return true;

    qint64 newest = 0;
    for (const FileStamp& stamp : origin.files)
        newest = std::max(newest, stamp.modified);
    // Only what was written after the run's own files is opened, so that a whole repository costs little.
    const auto isNew = [&](const QString& file) {
        return stampOf(file).modified > newest && runFileKind(file) != RunFileKind::None;
    };
    return std::ranges::any_of(origin.request.paths + origin.request.results, [&](const QString& path) {
        return QFileInfo(path).isDir() &&
               std::ranges::any_of(filesBelow(path, origin.request.excludes, progress), isNew);
    });
}

QString describeRun(const Run& run)
{
    const auto count = [&](Outcome outcome) { return std::ranges::count(run.tests, outcome, &TestRecord::outcome); };
    const auto number = [](qint64 value) { return QLocale().toString(value); };
    QStringList parts{Tr::tr("%1 passing").arg(number(count(Outcome::Passed))),
                      Tr::tr("%1 failing").arg(number(count(Outcome::Failed) + count(Outcome::Error)))};
    for (const auto& [outcome, text] :
         {std::pair(Outcome::Skipped, Tr::tr("%1 skipped")), std::pair(Outcome::Flaky, Tr::tr("%1 flaky")),
          std::pair(Outcome::Unknown, Tr::tr("%1 with no result"))}) {
        if (count(outcome) > 0)
            parts.append(text.arg(number(count(outcome))));
    }
    return Tr::tr("%1 (%2) over %3 of %4.")
        .arg(counted(std::ssize(run.tests), Tr::tr("%1 test"), Tr::tr("%1 tests")), parts.join(u", "_s),
             counted(std::ssize(run.lines), Tr::tr("%1 line"), Tr::tr("%1 lines")),
             counted(run.files.size(), Tr::tr("%1 file"), Tr::tr("%1 files")));
}

} // namespace tl
