#include "core/source/run_source.h"

#include "core/base/folder_walk.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/source_text.h"
#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/code/languages/source_syntax.h"
#include "core/code/outline.h"
#include "core/coverage/input_files.h"
#include "core/coverage/read.h"
#include "core/coverage/source_paths.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <QCryptographicHash>
#include <numeric>
#include <span>

namespace tl {
namespace {

/// The text that one run keeps. The files that failing tests ran come first.
constexpr qint64 mostKeptSource = 32 * limits::mebibyte;
constexpr int longestTestCode = 200;

struct ParsedFile {
    QStringList lines = {};
    std::optional<code::Outline> outline = {};
};

ParsedFile parseFile(const QString& path)
{
    const QStringList lines = sourceLines(path);
    return {lines, code::outlineOf(path, lines.join(u'\n'))};
}

bool isOwnRun(const RunOrigin& origin)
{
    return !origin.suite.runner.isEmpty();
}

/// For each of the run's files, the path to read; empty for one that is passed over.
QStringList pathsToRead(const Recording& recording, const Progress& progress)
{
    const auto& [run, origin] = recording;
    QStringList paths = run.files;
    if (isOwnRun(origin))
        std::ranges::for_each(paths, [&](QString& path) { path.prepend(recording.origin.sourceRoot + u'/'); });
    else
        paths = locateSources(run.files, origin.sourceRoot, progress);

    std::vector<bool> isFailingFile(paths.size());
    for (const TestRecord& test : run.tests) {
        for (const Hit& hit : isFailing(test.outcome) ? std::span(test.hits) : std::span<const Hit>())
            isFailingFile[run.lines[hit.line].file] = true;
    }
    std::vector<int> order(paths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int file) { return isFailingFile[file]; });
    qint64 bytes = 0;
    for (const int file : order) {
        const bool isForeign = os::isSystemFile(paths[file]);
        bytes += isForeign ? 0 : QFileInfo(paths[file]).size();
        if (isForeign || bytes > mostKeptSource)
            paths[file].clear();
    }
    return paths;
}

/// Coverage that was read from files may be older than the source. A checkout's times say nothing about that, so the
/// sign is lines that ran and are blank or missing.
bool fitsCoverage(const ParsedFile& file, std::span<const CodeLine> covered)
{
    const auto isBlank = [&](const CodeLine& line) { return file.lines.value(line.number - 1).trimmed().isEmpty(); };
    constexpr int linesPerBlank = 10;
    return covered.empty() || (covered.back().number <= file.lines.size() + 1 &&
                               std::ranges::count_if(covered, isBlank) * linesPerBlank <= std::ssize(covered));
}

void nameFunctionsFromSource(Run& run, std::span<CodeLine> lines, const code::Outline& outline,
                             QHash<QString, int>& indexes)
{
    for (CodeLine& line : lines) {
        const code::OutlineEntry* entry = outline.entryAt(line.number);
        if (!entry)
            continue;
        if (!indexes.contains(entry->name)) {
            indexes.insert(entry->name, int(run.functions.size()));
            run.functions << entry->name;
        }
        line.function = indexes[entry->name];
    }
}

/// Code outside every function and class runs only when its file is loaded.
bool isNoEvidence(const CodeLine& line, const code::Outline& outline)
{
    return line.number >= std::ssize(outline.hasCode) || !outline.hasCode[line.number] ||
           (line.function < 0 && !outline.hasErrors);
}

QString codeOfTest(const TestRecord& test, const ParsedFile& file, int line)
{
    if (!file.outline)
        return {};
    const auto textOf = [&](const code::OutlineEntry& entry) {
        return file.lines.mid(entry.first - 1, std::min(entry.last - entry.first + 1, longestTestCode)).join(u'\n');
    };
    static const QRegularExpression separator(uR"(\W+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression nonSpace(uR"(\S)"_s);
    const QStringList names = test.name.section(u'[', 0, 0).split(separator, Qt::SkipEmptyParts);
    std::vector<code::OutlineEntry> named;
    std::ranges::copy_if(file.outline->entries, std::back_inserter(named), [&](const code::OutlineEntry& entry) {
        return entry.isFunction &&
               names.contains(entry.name.mid(std::max(entry.name.lastIndexOf(u'.'), entry.name.lastIndexOf(u':')) + 1));
    });
    const auto distance = [&](const code::OutlineEntry& entry) {
        return std::max({0, entry.first - line, line - entry.last});
    };
    // A line that is far from the function of that name belongs to another test.
    constexpr int longestHeading = 60;
    if (const auto nearest = std::ranges::min_element(named, {}, distance);
        nearest != named.end() && (line == 0 || distance(*nearest) <= longestHeading))
        return textOf(*nearest);
    // A test that is a call with a title ends where the indentation comes back to its own.
    const auto indentation = [&](int number) { return file.lines.value(number - 1).indexOf(nonSpace); };
    int last = line;
    while (
        line > 0 && last < std::min<qsizetype>(file.lines.size(), line + longestTestCode) &&
        (indentation(last + 1) < 0 || indentation(last + 1) > indentation(line) || file.lines[last].trimmed() == u"{"))
        ++last;
    return line > 0 ? textOf({{}, line, last}) : QString();
}

/// Where the runner does not say, the test is taken to be in the outermost frame of its trace that can be read.
void addTestCode(Run& run, const QString& root, const Progress& progress)
{
    QStringList named;
    for (const TestRecord& test : run.tests) {
        if (isFailing(test.outcome) && test.file.isEmpty())
            std::ranges::transform(test.trace, std::back_inserter(named), &TraceFrame::file);
    }
    named.removeDuplicates();
    named.sort();
    const QStringList located = named.isEmpty() ? named : locateSources(named, root, progress);
    std::map<QString, ParsedFile> files;
    std::map<std::pair<QString, int>, QString> found;
    for (TestRecord& test : run.tests) {
        if (!isFailing(test.outcome) && test.file.isEmpty())
            continue;
        progress.check();
        QString path = test.file.isEmpty() ? QString() : root + u'/' + test.file;
        int line = test.line;
        for (auto frame = test.trace.rbegin(); frame != test.trace.rend() && path.isEmpty(); ++frame)
            std::tie(path, line) = std::pair(
                located[std::lower_bound(named.cbegin(), named.cend(), frame->file) - named.cbegin()], frame->line);
        if (!files.contains(path))
            files[path] = parseFile(path);
        // The cases of a parameterized test share their place.
        if (line == 0 || !found.contains({path, line}))
            found[{path, line}] = codeOfTest(test, files[path], line);
        test.code = found[{path, line}];
    }
}

/// A failing test runs toString() and its like to word its message, which says nothing about the fault.
void dropDescribingLines(Run& run)
{
    for (TestRecord& test : run.tests) {
        if (!isFailing(test.outcome) || test.code.isEmpty())
            continue;
        std::map<std::pair<int, int>, bool> isDropped;
        std::erase_if(test.hits, [&](const Hit& hit) {
            const CodeLine& line = run.lines[hit.line];
            const auto [known, isNew] = isDropped.try_emplace({line.file, line.function});
            if (isNew) {
                const auto isInTrace = [&](const TraceFrame& frame) {
                    const int traced = findLine(run, frame.file, frame.line);
                    return traced >= 0 && run.lines[traced].file == line.file &&
                           run.lines[traced].function == line.function;
                };
                known->second = code::describesUnasked(run.files[line.file], run.functions.value(line.function),
                                                       test.name + test.code) &&
                                std::ranges::none_of(test.trace, isInTrace);
            }
            return known->second;
        });
    }
}

} // namespace

QString hashOfSources(const QString& folder, const Progress& progress)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const FoundFile& found : walkFolder(folder, {}, progress).files) {
        progress.check();
        if (QFile file(folder + u'/' + found.path);
            code::sourceLanguageOf(found.path).syntax && file.open(QIODevice::ReadOnly)) {
            hash.addData(found.path.toUtf8());
            hash.addData(&file);
        }
    }
    return QString::fromLatin1(hash.result().toHex());
}

QString hashOfSourceStamps(const QString& folder, const Progress& progress)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const FoundFile& found : walkFolder(folder, {}, progress).files) {
        if (!code::sourceLanguageOf(found.path).syntax)
            continue;
        const FileStamp stamp = stampOf(folder + u'/' + found.path);
        hash.addData(u"%1 %2 %3\n"_s.arg(stamp.size).arg(stamp.modified).arg(found.path).toUtf8());
    }
    return QString::fromLatin1(hash.result().toHex());
}

Recording readRunWithSource(const RunRequest& request, const Progress& progress)
{
    Recording recording = readRun(request, progress);
    attachSource(recording, progress);
    return recording;
}

void attachSource(Recording& recording, const Progress& progress)
{
    Run& run = recording.run;
    const QStringList paths = pathsToRead(recording, progress);
    std::vector<ParsedFile> files(paths.size());
    parallelFor(files.size(), [&](std::size_t file) {
        progress.report(Tr::tr("Reading the sources"), qint64(file), paths.size());
        files[file] = parseFile(paths[qsizetype(file)]);
    });

    QHash<QString, int> functions;
    std::vector<bool> isDropped(run.lines.size());
    for (int index = 0; index < paths.size(); ++index) {
        const ParsedFile& file = files[index];
        const std::span<CodeLine> lines = std::ranges::equal_range(run.lines, index, {}, &CodeLine::file);
        if (file.lines.isEmpty() || !(isOwnRun(recording.origin) || fitsCoverage(file, lines)))
            continue;
        run.sources[index] = file.lines;
        if (!file.outline)
            continue;
        if (std::ranges::all_of(lines, [](const CodeLine& line) { return line.function < 0; }))
            nameFunctionsFromSource(run, lines, *file.outline, functions);
        for (const CodeLine& line : lines)
            isDropped[&line - run.lines.data()] = isNoEvidence(line, *file.outline);
    }
    addTestCode(run, recording.origin.sourceRoot, progress);
    if (isOwnRun(recording.origin)) {
        dropLines(run, isDropped);
        dropDescribingLines(run);
    }
}

} // namespace tl
