#include "core/assisting/phrase_steps.h"

#include "core/base/tr.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/code/languages/robot/translations.h"
#include "core/code/link/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace tl {
namespace {

/// A step that fills the rest of a line, from `column` to `end`.
WrittenStep lineStep(WrittenStep::Form form, const QStringList& lines, int line, qsizetype column, qsizetype end)
{
    return {.form = form,
            .text = lines[line].sliced(column, end - column).simplified(),
            .line = line,
            .lastLine = line,
            .textStart = {line, int(column)},
            .textEnd = int(end),
            .end = line + 1,
            .indentation = indentationOf(lines[line])};
}

/// The column past the word, such as Given, at `column`; nothing if there is no such word.
std::optional<qsizetype> columnAfterKeyword(const code::BddKeywords& keywords, const QString& line, qsizetype column)
{
    // The added letter stands for a text that has not been typed yet.
    const auto step = keywords.stepOf(line.sliced(column).replace(u'\t', u' ') + u'x');
    return step && !step->text.isEmpty() ? std::optional(line.size() + 1 - step->text.size()) : std::nullopt;
}

/// The line that names the Robot test or keyword around a line; −1 if the line is in another section.
int robotHeadingOf(const QStringList& lines, int line)
{
    static const QStringList sections = {u"testcases"_s, u"tasks"_s, u"keywords"_s};
    int heading = -1;
    for (; line >= 0 && !lines[line].startsWith(u'*'); --line) {
        if (heading < 0 && !lines[line].isEmpty() && !lines[line].front().isSpace() && !lines[line].startsWith(u'#'))
            heading = line;
    }
    return line >= 0 && sections.contains(code::robotHeader(lines[line].simplified().remove(u'*'))) ? heading : -1;
}

/// The step of a row that calls a keyword, or opens a group.
std::optional<WrittenStep> robotRowStep(const QStringList& lines, int line)
{
    static const QRegularExpression row(
        uR"(^\s+(GROUP\s{2,})?(?:[$@&]\{.*?\} ?=?(?:\s{2,}|\t))*+((?:[^\s#\[.$@&])(?:\S| (?! |\t))*))"_s);
    static const QRegularExpression control(
        uR"(^(?:FOR|WHILE|IF|ELSE|ELSE IF|END|TRY|EXCEPT|FINALLY|RETURN|VAR) ?$)"_s);
    const QRegularExpressionMatch match = row.match(lines[line]);
    if (!match.hasMatch() || match.captured(2).contains(control))
        return {};
    if (match.hasCaptured(1)) {
        WrittenStep group =
            lineStep(WrittenStep::Form::Block, lines, line, match.capturedStart(2), match.capturedEnd(2));
        group.indentation += u"    "_s;
        return group;
    }
    const qsizetype start =
        columnAfterKeyword(code::robotPrefixes({}), lines[line].first(match.capturedEnd(2)), match.capturedStart(2))
            .value_or(match.capturedStart(2));
    return lineStep(WrittenStep::Form::Keyword, lines, line, start, match.capturedEnd(2));
}

void readRobotBody(WrittenStep& step, const QStringList& lines, int end)
{
    const qsizetype least = indentationOf(lines[step.line]).size() + int(step.form == WrittenStep::Form::Block);
    for (step.end = step.lastLine + 1; step.end < end; ++step.end) {
        const QString code = lines[step.end].trimmed();
        if (!code.isEmpty() && indentationOf(lines[step.end]).size() < least)
            break;
        if (step.firstCode < 0 && !code.isEmpty() && !code.startsWith(u'#') && !code.startsWith(u'['))
            (code == u"No Operation" ? step.placeholder : step.firstCode) = step.end;
    }
}

} // namespace

std::optional<WrittenStep> commentStep(const QStringList& lines, int line, QStringView sign)
{
    static const QRegularExpression lead(uR"(^\s*[#/]+\s*(?:(?:[-*]\s|(?i:step )?\d+[.:)])\s*)?)"_s);
    static const QRegularExpression firstWord(uR"(^(?:\p{Lu}\p{Ll}*|\p{Han})?$)"_s);
    WrittenStep step =
        lineStep(WrittenStep::Form::Comment, lines, line, lead.match(lines[line]).capturedEnd(), lines[line].size());
    while (step.lastLine + 1 < lines.size() && lines[step.lastLine + 1].trimmed().startsWith(sign)) {
        const QString next = lines[step.lastLine + 1].trimmed().sliced(sign.size()).trimmed();
        if (next.isEmpty() || !next.front().isLower() || code::isInstruction(next))
            break;
        step.text += u' ' + next;
        ++step.lastLine;
    }
    step.text = code::stepText(step.text);
    if (code::isProse(step.text))
        return step;
    // One word is no step yet, and may become one.
    return std::exchange(step.text, {}).contains(firstWord) ? std::optional(step) : std::nullopt;
}

std::vector<WrittenStep> gherkinStepsAround(const QStringList& lines, int line)
{
    using Heading = code::GherkinDialect::Heading;
    static const QRegularExpression language(uR"(^#\s*language\s*:\s*([\w-]+)$)"_s);
    std::optional<code::GherkinDialect> named;
    std::optional<Heading> heading;
    std::vector<WrittenStep> steps;
    QString fence;
    for (int at = 0; at < lines.size(); ++at) {
        const code::GherkinDialect& dialect = named ? *named : code::GherkinDialect::usual();
        const QString text = lines[at].trimmed();
        if (!fence.isEmpty()) {
            if (text.startsWith(fence))
                fence.clear();
        } else if (text.startsWith(u"\"\"\"") || text.startsWith(u"```")) {
            fence = text.first(3);
        } else if (const auto match = heading ? QRegularExpressionMatch() : language.match(text); match.hasMatch()) {
            named = code::GherkinDialect::named(match.captured(1));
        } else if (const auto title = dialect.titleOf(text)) {
            if (at > line)
                break;
            heading = title->heading;
            steps.clear();
        } else if (heading == Heading::Scenario || heading == Heading::Background) {
            if (const auto column = columnAfterKeyword(dialect.steps(), lines[at], indentationOf(lines[at]).size()))
                steps.push_back(lineStep(WrittenStep::Form::Gherkin, lines, at, *column, lines[at].size()));
        }
    }
    return steps;
}

std::vector<WrittenStep> robotStepsAround(const QStringList& lines, int line)
{
    const int heading = robotHeadingOf(lines, line);
    if (heading < 0)
        return {};
    std::vector<WrittenStep> steps;
    int end = heading + 1;
    for (; end < lines.size() && (lines[end].isEmpty() || lines[end].front().isSpace() || lines[end][0] == u'#');
         ++end) {
        const bool isComment = lines[end].trimmed().startsWith(u'#') && !lines[end].startsWith(u'#');
        if (const auto step = isComment ? commentStep(lines, end, u"#") : robotRowStep(lines, end)) {
            steps.push_back(*step);
            end = step->lastLine;
        }
    }
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const auto next =
            std::find_if(step + 1, steps.end(), [](const WrittenStep& other) { return !other.isPhrase(); });
        if (!step->isPhrase())
            readRobotBody(*step, lines,
                          step->form == WrittenStep::Form::Block || next == steps.end() ? end : next->line);
    }
    return steps;
}

} // namespace tl
