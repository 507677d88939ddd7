#include "core/assisting/step_help.h"

#include "core/base/tr.h"
#include "core/code/read/bdd.h"

#include <QRegularExpression>

#include <algorithm>

namespace tl {
namespace {

constexpr int mostActions = 3;

/// The steps of the test around a line that need implementing.
std::vector<WrittenStep> openStepsAround(const Assistant& assistant, const EditedFile& file, int line)
{
    // Keywords from outside the project are unknown too, and are told from prose by their capitals.
    static const QRegularExpression sentence(uR"( \p{Ll}|\p{Han})"_s);
    const std::map<int, QString> undefined = assistant.definitions.undefinedIn(file);
    std::vector<WrittenStep> steps = stepsAround(file, line, assistant.markers);
    std::erase_if(steps, [&](const WrittenStep& step) {
        if (step.form == WrittenStep::Form::Gherkin)
            return !undefined.contains(step.line);
        if (step.form != WrittenStep::Form::Keyword)
            return !step.isEmpty();
        const QString& row = file.lines[step.line];
        const bool hasCells = !row.sliced(step.textEnd).trimmed().isEmpty() || row.contains(u'{');
        return hasCells || !step.text.contains(sentence) || assistant.wordings.hasKeyword(step.text);
    });
    return steps;
}

/// Gives a step a blank line for its code, and returns the line's number. A Robot line's prose stays as a comment.
int makeRoom(QStringList& lines, const WrittenStep& step)
{
    if (step.form == WrittenStep::Form::Gherkin || step.placeholder >= 0) {
        const int line = std::max(step.line, step.placeholder);
        lines[line] = step.indentation;
        return line;
    }
    if (step.form == WrittenStep::Form::Keyword)
        lines[step.line] = step.indentation + u"# "_s + lines[step.line].trimmed();
    if (step.closingBrace >= 0) {
        const QString marker = lines[step.lastLine];
        lines[step.lastLine] = marker.first(marker.lastIndexOf(u'{', step.closingBrace) + 1);
        lines.insert(step.lastLine + 1, indentationOf(marker) + marker.sliced(step.closingBrace));
    }
    // Editors indent the line that Enter opens. A line with nothing at all is a gap that the author wants.
    if (const QString next = lines.value(step.lastLine + 1); !next.isEmpty() && next.trimmed().isEmpty())
        lines.removeAt(step.lastLine + 1);
    lines.insert(step.lastLine + 1, step.indentation);
    return step.lastLine + 1;
}

/// A Gherkin step is implemented by rewording it, and keeps the user's own Given, When or Then. Nothing if the drafter
/// is unsure: the step then stays undefined, which fails the scenario.
std::optional<QString> rewordingOf(const Implementation& way, const QString& keyword)
{
    const auto step = way.isSettled ? code::BddKeywords::english().stepOf(way.code) : std::nullopt;
    return step ? std::optional(keyword + step->text) : std::nullopt;
}

/// The file as it is after one way to implement a step.
struct Implemented {
    QString title;
    QStringList lines;
    /// The last line of the step's code.
    int lastLine = 0;
};

std::vector<Implemented> implementStep(const Assistant& assistant, EditedFile file, const WrittenStep& step, int count)
{
    const int column = int(step.indentation.size());
    const QString opening = file.lines[step.line].left(step.textStart.column).mid(column);
    const int line = makeRoom(file.lines, step);
    std::vector<Implemented> results;
    for (Implementation& way : assistant.implement(file, line, step.text, count)) {
        QString title = Tr::tr("Implement the step with %1").arg(way.function);
        if (step.form == WrittenStep::Form::Gherkin) {
            const std::optional<QString> wording = rewordingOf(way, opening);
            if (!wording)
                continue;
            way.code = *wording;
            title = Tr::tr("Reword the step as “%1”").arg(wording->section(u'\n', 0, 0));
        }
        std::vector<TextEdit> edits = way.edits;
        edits.push_back({line, column, line, column, indentedAfterFirst(way.code, step.indentation)});
        int lastLine = line;
        for (const TextEdit& edit : edits)
            lastLine += edit.line <= line ? int(edit.text.count(u'\n')) - (edit.endLine - edit.line) : 0;
        results.push_back({title, withEdits(file.lines, edits), lastLine});
    }
    return results;
}

} // namespace

std::vector<StepAction> implementationsOfStep(const Assistant& assistant, const EditedFile& file, int line)
{
    const std::vector<WrittenStep> steps = openStepsAround(assistant, file, line);
    const WrittenStep* step = stepAtLine(steps, line);
    if (!step)
        return {};
    std::vector<StepAction> actions;
    for (const Implemented& result : implementStep(assistant, file, *step, mostActions))
        actions.push_back({result.title, editsBetween(file.lines, result.lines)});
    return actions;
}

int countOpenSteps(const Assistant& assistant, const EditedFile& file, int line)
{
    return int(openStepsAround(assistant, file, line).size());
}

std::vector<TextEdit> implementOpenSteps(const Assistant& assistant, const EditedFile& file, int line,
                                         const Progress& progress)
{
    EditedFile edited = file;
    // Each step moves those below it, so they are found anew. The steps up to the line `done` have had their turn.
    for (int done = -1;; line = done) {
        progress.check();
        const std::vector<WrittenStep> steps = openStepsAround(assistant, edited, line);
        const auto step = std::ranges::find_if(steps, [&](const WrittenStep& open) { return open.line > done; });
        if (step == steps.end())
            return editsBetween(file.lines, edited.lines);
        done = step->lastLine;
        if (assistant.recommender().recommend({step->text}, {.paths = 0}).proposed.empty())
            continue;
        for (Implemented& result : implementStep(assistant, edited, *step, 1)) {
            edited.lines = std::move(result.lines);
            done = result.lastLine;
        }
    }
}

} // namespace tl
