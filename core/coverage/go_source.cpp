#include "core/coverage/go_source.h"

#include "core/base/error.h"
#include "core/base/input.h"
#include "core/coverage/source_paths.h"

#include <algorithm>
#include <span>

namespace tl {
namespace {

/// The most that a line holds. A comment counts as nothing.
enum class GoLine { Nothing, Brackets, Code };

/// The length of the comment, the string or the single character that `text` starts with.
std::size_t goTokenLength(std::string_view text)
{
    const auto through = [&](std::string_view closer, std::size_t from) {
        return std::min(text.find(closer, from), text.size() - closer.size()) + closer.size();
    };
    if (text.starts_with("//"))
        return std::min(text.find('\n'), text.size());
    if (text.starts_with("/*"))
        return through("*/", 2);
    if (text.front() == '`')
        return through("`", 1);
    if (text.front() != '"' && text.front() != '\'')
        return 1;
    std::size_t end = 1;
    while (end < text.size() && text[end] != text.front() && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

/// By line number, so the first entry stands for no line.
std::vector<GoLine> classifyGoLines(std::string_view source)
{
    std::vector<GoLine> lines(2, GoLine::Nothing);
    while (!source.empty()) {
        const std::string_view token = source.substr(0, goTokenLength(source));
        source.remove_prefix(token.size());
        const bool isComment = token.starts_with("//") || token.starts_with("/*");
        const bool isBracket = token.find_first_of("{})],;") == 0;
        for (const char letter : token) {
            if (letter == '\n')
                lines.push_back(GoLine::Nothing);
            else if (!isComment && letter != ' ' && letter != '\t')
                lines.back() = std::max(lines.back(), isBracket ? GoLine::Brackets : GoLine::Code);
        }
    }
    return lines;
}

/// Empty for a file that cannot be read, whose lines then stay in the run.
std::vector<GoLine> readGoLines(const QString& path)
{
    try {
        return classifyGoLines(readUtf8(path).toStdString());
    } catch (const Error&) {
        return {};
    }
}

/// A block lies within the file, and never starts on a blank line or a comment.
bool fitsGoSource(std::span<const CodeLine> covered, const std::vector<GoLine>& source)
{
    int previous = -1;
    bool hasCode = false;
    for (const CodeLine& line : covered) {
        if (line.number >= std::ssize(source) ||
            (line.number != previous + 1 && source[line.number] == GoLine::Nothing))
            return false;
        hasCode = hasCode || source[line.number] == GoLine::Code;
        previous = line.number;
    }
    return hasCode;
}

} // namespace

QStringList dropGoLinesWithoutCode(Run& run, const QString& sourceRoot, const Progress& progress)
{
    const auto isGo = [](const QString& file) { return file.endsWith(u".go"); };
    if (std::ranges::none_of(run.files, isGo))
        return {};
    const QStringList sources = locateSources(run.files, sourceRoot, progress);
    QStringList changed;
    std::vector<bool> isDropped(run.lines.size());
    for (int file = 0; file < sources.size(); ++file) {
        progress.check();
        const std::vector<GoLine> source = isGo(sources[file]) ? readGoLines(sources[file]) : std::vector<GoLine>();
        if (source.empty())
            continue;
        const auto [first, end] = std::ranges::equal_range(run.lines, file, {}, &CodeLine::file);
        if (!fitsGoSource({first, end}, source)) {
            changed.append(run.files[file]);
            continue;
        }
        for (auto line = first; line != end; ++line)
            isDropped[line - run.lines.begin()] = source[line->number] != GoLine::Code;
    }
    dropLines(run, isDropped);
    return changed;
}

} // namespace tl
