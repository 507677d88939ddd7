#include "core/coverage/trace.h"

#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/coverage/path_index.h"
#include "core/coverage/source_paths.h"

#include <QHash>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tl {
namespace {

constexpr std::size_t mostFrames = 200;

using Frames = std::vector<TraceFrame>;

/// A JavaScript module is named by its URL, in which a drive letter follows a slash.
QString pathOfFrame(const QString& file)
{
    static const QRegularExpression slashBeforeDrive(u"^/(?=[A-Za-z]:/)"_s);
    return normalPath(file.contains(u"://") ? QUrl(file).path().remove(slashBeforeDrive) : file);
}

Frames framesOf(const QRegularExpression& pattern, const QString& text)
{
    Frames frames;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        frames.push_back(
            {pathOfFrame(match.captured(u"file")), match.captured(u"line").toInt(), match.captured(u"function")});
    return frames;
}

/// Python and pytest print the innermost frame last.
Frames pythonFrames(const QString& text)
{
    static const QRegularExpression frame(
        uR"re((?m)(?|File "(?<file>[^"\n]+)", line (?<line>\d{1,9})(?:, in (?<function>\S+))?)re"
        uR"re(|^(?<file>(?!E )[^\s>][^\n"=]*?\.py):(?<line>\d{1,9}):(?: in (?<function>\S+))?))re"_s);
    Frames frames = framesOf(frame, text);
    std::ranges::reverse(frames);
    return frames;
}

/// A frame names only the file, whose folder is its class's package. The root cause comes last.
Frames javaFrames(const QString& text)
{
    static const QRegularExpression frame(
        uR"(\bat (?:[^\s/(]*/){0,2}(?<function>[^\s/(]+)\((?<file>[^\s():]+):(?<line>\d{1,9})\))"_s);
    Frames frames;
    QStringList causes = text.split(u"Caused by: "_s);
    std::ranges::reverse(causes);
    for (const QString& cause : causes) {
        for (TraceFrame& found : framesOf(frame, cause)) {
            found.file = resolvedPath(found.function.section(u'.', 0, -3).replace(u'.', u'/'), found.file);
            frames.push_back(std::move(found));
        }
    }
    return frames;
}

/// Node and Chrome write "at f (file:line:column)", Vitest "❯ f file:line:column", and Firefox "f@url:line:column".
Frames javaScriptFrames(const QString& text)
{
    static const QRegularExpression frame(
        uR"((?m)^[ \t]*+(?|at (?!eval \(eval )(?:async )?(?:(?<function>[^\n(]+) \()?|❯ (?:(?<function>\S+) )?)"
        uR"(|(?<function>[^\s@]*+)@(?=\w+://|/)))"
        uR"((?<file>[^\n]+?\.(?:[cm]?[jt]s|[jt]sx|vue|svelte))(?:\?[^\s:]{0,200})?:(?<line>\d{1,9}):\d)"_s);
    return framesOf(frame, text);
}

/// RSpec puts "#" before a frame, and Ruby itself "from". Since Ruby 3.4 the method's name opens with ', not `.
Frames rubyFrames(const QString& text)
{
    static const QRegularExpression frame(
        uR"((?m)^[ \t]*+(?:# |from )?(?<file>(?:[A-Za-z]:)?[^\n:]++):(?<line>\d{1,9}):in [`'](?<function>[^\n']*+)')"_s);
    return framesOf(frame, text);
}

Frames dotNetFrames(const QString& text)
{
    static const QRegularExpression frame(
        uR"((?m)^[ \t]*+at (?<function>[^\n(]++)\([^\n)]*+\) in (?<file>[^\n]+):line (?<line>\d{1,9}))"_s);
    return framesOf(frame, text);
}

/// GoogleTest, Go, Rust, PHP, Minitest, assert() and the sanitizers write file:line or file(line), innermost first.
Frames plainFrames(const QString& text)
{
    static const QRegularExpression frame(
        uR"((?m)(?:^|(?<=\s))\[?+(?<file>(?:[A-Za-z]:)?[^\s:(]+\.(?:c|cc|cpp|cxx|h|hh|hpp|go|rs|php|rb|swift)))"
        uR"([:(](?<line>\d{1,9})\b(?!:in [`']))"_s);
    return framesOf(frame, text);
}

/// The system's json/decoder.py is not the project's decoder.py, and a package's index.js is not the project's.
bool isLibraryFile(const QString& path)
{
    static const QRegularExpression packages(uR"((?:^|/)node_modules/|/gems/[^/]+-\d)"_s);
    return os::isSystemFile(path) || path.contains(packages);
}

} // namespace

std::vector<TraceFrame> parseTrace(const QString& failure)
{
    Frames frames;
    for (const auto parse : {pythonFrames, javaFrames, javaScriptFrames, rubyFrames, dotNetFrames, plainFrames}) {
        for (TraceFrame& frame : parse(failure)) {
            const auto isSame = [&](const TraceFrame& known) {
                return known.line == frame.line && known.file == frame.file;
            };
            if (frames.size() < mostFrames && std::ranges::none_of(frames, isSame))
                frames.push_back(std::move(frame));
        }
    }
    return frames;
}

QString failureMessage(const QString& failure)
{
    constexpr qsizetype mostLines = 40;
    // pytest marks the lines of the message with an E. Python indents the source that it quotes below a frame.
    static const QRegularExpression marked(uR"((?m)^E +(.*))"_s);
    static const QRegularExpression traceback(
        uR"((?m)^Traceback \(most recent call last\):\n|^  File ".*\n?(?:    .*\n?)*)"_s);
    static const QRegularExpression frame(
        uR"(^\s*(?:at \S.*[)\d]$|❯ |#\d+ |\.\.\. \d+ more|goroutine \d+ |=== |--- FAIL|\S+\.go:\d+(?: \+0x\w+)?$|\S+\(.*\)$))"_s);
    QStringList lines;
    for (const QRegularExpressionMatch& match : marked.globalMatch(failure))
        lines << match.captured(1);
    if (lines.isEmpty()) {
        lines = QString(failure).remove(traceback).split(u'\n', Qt::SkipEmptyParts);
        lines.removeIf([](const QString& line) { return line.trimmed().isEmpty() || line.contains(frame); });
    }
    return lines.mid(0, mostLines).join(u'\n').trimmed();
}

void resolveTraces(Run& run)
{
    const PathIndex index(run.files);
    QHash<QString, QString> resolved;
    const auto resolve = [&](const QString& file) {
        if (!resolved.contains(file)) {
            const std::vector<int> meant = index.meantBy(file);
            const bool isKnown = meant.size() == 1 && (!isLibraryFile(file) || isLibraryFile(run.files[meant.front()]));
            resolved.insert(file, isKnown ? run.files[meant.front()] : file);
        }
        return resolved[file];
    };
    for (TestRecord& test : run.tests) {
        test.trace = isFailing(test.outcome) ? parseTrace(test.failure) : Frames();
        for (TraceFrame& frame : test.trace)
            frame.file = resolve(frame.file);
    }
}

std::vector<std::uint32_t> linesInTrace(const Run& run, const TestRecord& test)
{
    std::vector<std::uint32_t> lines;
    for (const TraceFrame& frame : test.trace) {
        const int line = findLine(run, frame.file, frame.line);
        if (line >= 0 && std::ranges::count(lines, static_cast<std::uint32_t>(line)) == 0)
            lines.push_back(line);
    }
    return lines;
}

void addThrowingLines(Run& run)
{
    for (TestRecord& test : run.tests) {
        for (const std::uint32_t line : linesInTrace(run, test)) {
            const auto place = std::ranges::lower_bound(test.hits, line, {}, &Hit::line);
            if (place == test.hits.end() || place->line != line)
                test.hits.insert(place, {line, 1});
        }
    }
}

} // namespace tl
