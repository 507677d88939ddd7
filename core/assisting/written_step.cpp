#include "core/assisting/written_step.h"

#include "core/assisting/code_lines.h"
#include "core/assisting/phrase_steps.h"
#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/markers.h"
#include "core/code/link/wording.h"
#include "core/code/read/tree_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace tl {
namespace {

using Form = WrittenStep::Form;
using ShapeKind = CodeLineShape::Kind;

/// A longer line is data.
constexpr qsizetype longestStepLine = 2000;

class StepFinder {
public:
    StepFinder(const QStringList& lines, const code::Language& language, const QStringList& markers, int line)
        : m_lines(lines), m_language(language), m_markers(markers, {}),
          m_shapes(shapesOfLines(lines, language.calls.comment)), m_test(testAround(m_shapes, line))
    {
    }

    std::vector<WrittenStep> find()
    {
        for (int line = m_test.heading + 1; line < m_test.end; ++line) {
            std::optional<WrittenStep> step = markerAt(line);
            if (!step && m_test.isTest)
                step = commentAt(line);
            if (step) {
                line = step->lastLine;
                m_steps.push_back(std::move(*step));
            }
        }
        for (std::size_t at = 0; at < m_steps.size(); ++at)
            readBody(m_steps[at], at + 1 < m_steps.size() ? m_steps[at + 1].line : m_test.end);
        return std::move(m_steps);
    }

private:
    std::optional<WrittenStep> markerAt(int line) const
    {
        static const QRegularExpression call(
            uR"(^\s*(?:(?:const|let|var) )?(?:\w+ :?= )?(?:await |return |(?:async )?(with) )?)"
            uR"(((?:@\w+\.)?[\w$]+(?:(?:\(\))?\.[\w$]+)*)(?: *\(| (?=['"])))"_s);
        static const QRegularExpression opening(uR"(\s*(?:[\w.]+\()?[a-zA-Z]{0,2}['"`])"_s);
        if (m_shapes[line].kind != ShapeKind::Code || m_lines[line].size() > longestStepLine)
            return {};
        const QRegularExpressionMatch head = call.match(m_lines[line]);
        if (!head.hasMatch())
            return {};
        const bool isWrapped = m_shapes[line].code.size() + m_shapes[line].indent == head.capturedEnd();
        const int textLine = std::min(line + int(isWrapped), m_test.end - 1);
        const QRegularExpressionMatch quote =
            opening.match(m_lines[textLine], textLine > line ? 0 : head.capturedEnd(), QRegularExpression::NormalMatch,
                          QRegularExpression::AnchorAtOffsetMatchOption);
        if (!quote.hasMatch())
            return {};

        WrittenStep step{.form = Form::Call, .line = line, .lastLine = textLine};
        const QString written = readText(step, {textLine, int(quote.capturedEnd())});
        readOpening(step, head.hasCaptured(1));
        const QStringView name = head.capturedView(2);
        const bool marks = m_markers.names(name) || code::isNumberedStep(written) ||
                           (step.form == Form::Block && m_language.tests.roleOfBlock(code::lastName(name)));
        return marks ? std::optional(step) : std::nullopt;
    }

    /// A text may go on in the strings that begin the next lines. Returns it as it is written.
    QString readText(WrittenStep& step, TextPosition start) const
    {
        static const QRegularExpression furtherString(uR"(^\s*(?:\+\s*)?[a-zA-Z]{0,2}['"`])"_s);
        const QString& first = m_lines[start.line];
        step.textStart = start;
        step.quote = first[start.column - 1];
        step.textEnd = closingQuote(first, start.column - 1);
        QString written = first.sliced(start.column, step.textEnd - start.column);
        while (goesOn(step)) {
            const QString& line = m_lines[step.lastLine + 1];
            const QRegularExpressionMatch further = furtherString.match(line);
            if (!further.hasMatch())
                break;
            const int column = int(further.capturedEnd());
            written += line.sliced(column, closingQuote(line, column - 1) - column);
            ++step.lastLine;
        }
        step.text = code::stepText(code::unescaped(written));
        return written;
    }

    /// Whether the marker's brackets are still open, and the next line belongs to it.
    bool goesOn(const WrittenStep& step) const
    {
        int open = 0;
        for (int line = step.line; line <= step.lastLine; ++line)
            open += m_shapes[line].openBrackets;
        const int next = step.lastLine + 1;
        return open > 0 && next < m_test.end && m_shapes[next].kind == ShapeKind::Code &&
               (m_shapes[next].indent > m_shapes[step.line].indent || m_shapes[next].code.startsWith(u')'));
    }

    /// Finds the marker's last line, and whether it opens a block.
    void readOpening(WrittenStep& step, bool isWith) const
    {
        static const QRegularExpression opensBlock(uR"((?:\{|\bdo)(?: *\|[^|]*\|)?$)"_s);
        static const QRegularExpression emptyBraces(uR"((?:[=-]>|\)) *\{ *(\})[ );,]*$)"_s);
        static const QRegularExpression oneLineBody(uR"([=-]>|\bfunc(?:tion)? *\(|\)(?: as \w+)?: *\S|::)"_s);
        for (;; ++step.lastLine) {
            const CodeLineShape& shape = m_shapes[step.lastLine];
            const int from = step.lastLine == step.textStart.line ? step.textEnd : shape.indent;
            const QString rest = shape.code.mid(from - shape.indent).toString();
            if (const auto braces = emptyBraces.match(rest); braces.hasMatch())
                step.closingBrace = from + int(braces.capturedStart(1));
            if (step.closingBrace >= 0 || rest.contains(opensBlock)) {
                step.form = Form::Block;
                return;
            }
            if (rest.contains(oneLineBody))
                step.firstCode = step.lastLine;
            if (step.firstCode >= 0 || !goesOn(step))
                break;
        }
        step.form = isWith || step.firstCode >= 0 ? Form::Block : Form::Call;
    }

    std::optional<WrittenStep> commentAt(int line) const
    {
        if (m_shapes[line].kind != ShapeKind::Comment || m_shapes[line].indent <= m_shapes[m_test.heading].indent ||
            explainsMarker(line))
            return {};
        return commentStep(m_lines, line, m_language.calls.comment);
    }

    /// A comment directly above a marker, or between a marker and its code, is no step of its own.
    bool explainsMarker(int line) const
    {
        if (line + 1 < m_test.end && markerAt(line + 1))
            return true;
        if (m_steps.empty() || m_steps.back().form == Form::Comment)
            return false;
        const WrittenStep& marker = m_steps.back();
        if (marker.form == Form::Block)
            return m_shapes[line].indent > m_shapes[marker.line].indent;
        return std::none_of(m_shapes.begin() + marker.lastLine + 1, m_shapes.begin() + line,
                            [](const CodeLineShape& shape) { return shape.kind == ShapeKind::Code; });
    }

    void readBody(WrittenStep& step, int nextStep) const
    {
        const bool isBlock = step.form == Form::Block;
        const int opener = isBlock && m_shapes[step.lastLine].code.endsWith(u'{') ? step.lastLine : step.line;
        step.indentation = indentationOf(m_lines[opener]) + (isBlock ? indentationUnit(step.line) : QString());
        step.end = step.lastLine + 1;
        if (step.closingBrace >= 0 || step.firstCode >= 0)
            return;
        for (; step.end < (isBlock ? m_test.end : nextStep); ++step.end) {
            const CodeLineShape& shape = m_shapes[step.end];
            if (shape.kind == ShapeKind::Blank || shape.kind == ShapeKind::Inside)
                continue;
            if (shape.indent < m_shapes[opener].indent + int(isBlock))
                break;
            if (shape.kind != ShapeKind::Code || step.firstCode >= 0)
                continue;
            (shape.code == u"pass" || shape.code == u"..." ? step.placeholder : step.firstCode) = step.end;
            if (isBlock)
                step.indentation = indentationOf(m_lines[step.end]);
        }
    }

    /// How much deeper a line stands than the block around it.
    QString indentationUnit(int line) const
    {
        int outer = line;
        while (outer > m_test.heading &&
               (m_shapes[outer].kind != ShapeKind::Code || m_shapes[outer].indent >= m_shapes[line].indent))
            --outer;
        const QString unit = indentationOf(m_lines[line]).mid(m_shapes[outer].indent);
        return unit.isEmpty() ? u"    "_s : unit;
    }

    const QStringList& m_lines;
    const code::Language& m_language;
    code::Markers m_markers;
    std::vector<CodeLineShape> m_shapes;
    CodeBlock m_test;
    std::vector<WrittenStep> m_steps;
};

} // namespace

std::vector<WrittenStep> stepsAround(const EditedFile& file, int line, const QStringList& markers)
{
    const code::Language* language = code::formatOfFile(file.path).first;
    if (!language || line < 0 || line >= file.lines.size())
        return {};
    if (language->callsByPhrases())
        return language->calls.isTabular ? robotStepsAround(file.lines, line) : gherkinStepsAround(file.lines, line);
    return StepFinder(file.lines, *language, markers, line).find();
}

const WrittenStep* stepAtLine(const std::vector<WrittenStep>& steps, int line)
{
    const auto found = std::find_if(steps.rbegin(), steps.rend(),
                                    [&](const WrittenStep& step) { return step.line <= line && line < step.end; });
    return found == steps.rend() ? nullptr : &*found;
}

} // namespace tl
