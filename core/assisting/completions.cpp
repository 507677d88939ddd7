#include "core/assisting/step_help.h"

#include "core/base/tr.h"
#include "core/recommend/function_index.h"

#include <QRegularExpression>

#include <algorithm>

namespace tl {
namespace {

constexpr int mostCalls = 5;
constexpr int mostWordings = 20;
constexpr int mostAdvised = 3;
constexpr qsizetype longestLabel = 100;
constexpr qsizetype longestDescription = 400;

std::vector<Completion> wordingCompletions(const Assistant& assistant, const EditedFile& file, const WrittenStep& step,
                                           TextPosition cursor)
{
    const QString& line = file.lines[cursor.line];
    const int start = step.textStart.column;
    // What follows the cursor in a string that is not closed may be the rest of the marker.
    const int end = !step.quote.isNull() && step.textEnd == line.size() ? cursor.column : step.textEnd;
    std::vector<Completion> completions;
    for (const Wording& wording :
         assistant.wordings.matching(line.sliced(start, cursor.column - start), step, mostWordings)) {
        QString text = wording.text;
        if (!step.quote.isNull())
            text.replace(u'\\', uR"(\\)"_s).replace(step.quote, u"\\"_s + step.quote);
        completions.push_back({.kind = Completion::Kind::Wording,
                               .label = wording.text,
                               .detail = shortened(wording.functions.join(u", "_s), longestLabel),
                               .edit = {cursor.line, start, cursor.line, end, text}});
    }
    return completions;
}

/// The line with the function's call, and how many more the code has.
QString labelOf(const Implementation& implementation)
{
    const QStringList lines = implementation.code.split(u'\n');
    const QString name = bareName(implementation.function).toString();
    const auto call = std::find_if(lines.rbegin(), lines.rend(), [&](const QString& line) {
        return line.contains(name) && !line.startsWith(u'#') && !line.startsWith(u"//");
    });
    const QString label = shortened(call == lines.rend() ? implementation.code : *call, longestLabel);
    return lines.size() > 1 ? label + u" (+%1)"_s.arg(lines.size() - 1) : label;
}

Completion codeCompletion(const Assistant& assistant, const Implementation& implementation, TextEdit edit)
{
    const Recommender& recommender = assistant.recommender();
    const std::optional<int> function = recommender.findFunction(implementation.function);
    return {
        .label = labelOf(implementation),
        .detail = u"%1% %2"_s.arg(QString::number(qRound(100 * implementation.probability)), implementation.function),
        .code = implementation.code,
        .description =
            function ? shortened(recommender.corpus().functions[*function].description, longestDescription) : QString(),
        .edit = std::move(edit),
        .otherEdits = implementation.edits};
}

/// The cursor is between the braces of `test.step('…', async () => {});`.
std::vector<Completion> completionsInBraces(const Assistant& assistant, const EditedFile& file, const WrittenStep& step,
                                            TextPosition cursor)
{
    const QString& line = file.lines[cursor.line];
    if (cursor.column > step.closingBrace || cursor.column <= line.lastIndexOf(u'{', step.closingBrace))
        return {};
    std::vector<Completion> completions;
    for (const Implementation& way : assistant.implement(file, cursor.line, step.text, mostCalls)) {
        const QString body = indentedAfterFirst(u'\n' + way.code, step.indentation) + u'\n' + indentationOf(line);
        completions.push_back(
            codeCompletion(assistant, way, {cursor.line, cursor.column, cursor.line, step.closingBrace, body}));
    }
    return completions;
}

/// The cursor's line is blank, or holds the start of a name.
std::vector<Completion> completionsInBody(const Assistant& assistant, EditedFile file, TextPosition cursor)
{
    static const QRegularExpression begun(uR"(^\s*(?:await ?)?([\w.@$]*)\s*$)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QString line = file.lines[cursor.line];
    const QRegularExpressionMatch match = begun.match(line);
    if (!match.hasMatch())
        return {};
    const QString typed = match.captured(1) == u"pass" || match.captured(1) == u"..." ? QString() : match.captured(1);
    const QString present = indentationOf(line).left(cursor.column);
    file.lines[cursor.line] = present;
    const std::vector<WrittenStep> steps = stepsAround(file, cursor.line, assistant.markers);
    const WrittenStep* step = stepAtLine(steps, cursor.line);
    if (!step || step->isPhrase() || step->text.isEmpty() || cursor.line <= step->lastLine)
        return {};
    // Without a block, code that follows after a further blank line need not be the step's.
    const bool standsApart = step->form != WrittenStep::Form::Block && step->firstCode > cursor.line + 1;
    if ((!step->isEmpty() && !standsApart) || (!typed.isEmpty() && present.size() < step->indentation.size()))
        return {};

    const QString missing = step->indentation.mid(present.size());
    file.lines[cursor.line] += missing;
    std::vector<Completion> completions;
    for (const Implementation& way : assistant.implement(file, cursor.line, step->text, mostCalls)) {
        if (!way.code.contains(typed, Qt::CaseInsensitive))
            continue;
        completions.push_back(codeCompletion(assistant, way,
                                             {cursor.line, int(present.size()), cursor.line, int(line.size()),
                                              missing + indentedAfterFirst(way.code, present + missing)}));
        if (const int stand = step->placeholder; stand > cursor.line)
            completions.back().otherEdits.push_back({stand, 0, stand + 1, 0});
        else if (stand >= 0)
            completions.back().otherEdits.push_back(
                {stand - 1, int(file.lines[stand - 1].size()), stand, int(file.lines[stand].size())});
    }
    return completions;
}

} // namespace

std::vector<Completion> completionsAt(const Assistant& assistant, const EditedFile& file, TextPosition cursor)
{
    if (cursor.line >= file.lines.size())
        return {};
    cursor.column = std::min(cursor.column, int(file.lines[cursor.line].size()));
    if (std::vector<Completion> calls = completionsInBody(assistant, file, cursor); !calls.empty())
        return calls;
    const std::vector<WrittenStep> steps = stepsAround(file, cursor.line, assistant.markers);
    const WrittenStep* step = stepAtLine(steps, cursor.line);
    if (!step)
        return {};
    if (cursor.line == step->textStart.line && cursor.column >= step->textStart.column &&
        cursor.column <= step->textEnd)
        return wordingCompletions(assistant, file, *step, cursor);
    if (cursor.line == step->lastLine && step->isEmpty())
        return completionsInBraces(assistant, file, *step, cursor);
    return {};
}

std::optional<StepAdvice> adviceAt(const Assistant& assistant, const EditedFile& file, int line)
{
    const std::vector<WrittenStep> steps = stepsAround(file, line, assistant.markers);
    const WrittenStep* step = stepAtLine(steps, line);
    if (!step || line > step->lastLine || step->text.isEmpty())
        return {};
    // The steps above it are context, as far as they have been saved with their code.
    Query query{step->text};
    for (const Step& past : assistant.recommender().corpus().steps) {
        if (past.location.line <= step->line && past.location.file == file.path) {
            query.previous.push_back({past.text, past.functions, past.testCase});
            query.testCase =
                past.location.line > steps.front().line ? past.testCase : past.testCase.section(u"::"_s, 0, 0);
        }
    }
    return StepAdvice{*step, assistant.recommender().recommend(query, {.top = mostAdvised, .paths = 1})};
}

} // namespace tl
