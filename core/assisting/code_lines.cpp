#include "core/assisting/code_lines.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <climits>

namespace tl {
namespace {

using LineKind = CodeLineShape::Kind;

/// What ends the string or comment that begins here and may span lines; empty if none begins.
QStringView longCloser(QStringView rest, bool hasSlashComments)
{
    for (const QStringView quotes : {QStringView(u"\"\"\""), QStringView(u"'''")}) {
        if (rest.startsWith(quotes))
            return quotes;
    }
    if (hasSlashComments && rest.startsWith(u'`'))
        return u"`";
    return hasSlashComments && rest.startsWith(u"/*") ? QStringView(u"*/") : QStringView();
}

/// `closer` ends the string or comment that is open, before the line and then after it.
CodeLineShape shapeOf(QStringView line, QStringView comment, QStringView& closer)
{
    CodeLineShape shape;
    while (shape.indent < line.size() && line[shape.indent].isSpace())
        ++shape.indent;
    const bool beginsInside = !closer.isEmpty();
    int at = shape.indent;
    for (; at < line.size(); ++at) {
        const char16_t sign = line[at].unicode();
        if (sign == u'\\') {
            ++at;
        } else if (!closer.isEmpty()) {
            if (sign == closer.front() && line.sliced(at).startsWith(closer))
                at += int(std::exchange(closer, {}).size()) - 1;
        } else if (sign == comment.front() && line.sliced(at).startsWith(comment)) {
            break;
        } else if (sign == u'"' || sign == u'\'' || sign == u'`' || sign == u'/') {
            closer = longCloser(line.sliced(at), comment == u"//");
            if (!closer.isEmpty())
                at += int(closer.size()) - 1;
            else if (sign != u'/')
                at = closingQuote(line, at);
        } else {
            shape.openBrackets += int(sign == u'(' || sign == u'[') - int(sign == u')' || sign == u']');
        }
    }
    shape.code = line.mid(shape.indent, at - shape.indent).trimmed();
    shape.kind = beginsInside || shape.code.startsWith(u"/*") ? LineKind::Inside
                 : shape.indent == line.size()                ? LineKind::Blank
                 : shape.code.isEmpty()                       ? LineKind::Comment
                                                              : LineKind::Code;
    return shape;
}

/// A line such as `):` or `}, async () => {` goes on with the heading above it.
bool beginsStatement(const CodeLineShape& line)
{
    if (line.kind != LineKind::Code || line.code.startsWith(u'{'))
        return false;
    return !QStringView(u")]}").contains(line.code.front()) || !(line.code.endsWith(u'{') || line.code.endsWith(u':'));
}

bool opensTest(const std::vector<CodeLineShape>& lines, int line)
{
    static const QRegularExpression heading(
        uR"(^(?:(?:async )?def|func(?: \(.*?\))?|(?:public )?void) +[Tt]est|)"
        uR"(^(?:\w+\.)?(?i:[fx]?(?:test|it|specify|scenario))(?:\.(?:only|skip|fixme|fail|each|concurrent))* ?[('"`])"_s);
    static const QRegularExpression annotation(uR"(^@[\w.]*Test\b)"_s);
    static const QRegularExpression method(uR"(\bvoid\s+\w+\s*\()"_s);
    const QString code = lines[line].code.toString();
    if (code.contains(heading))
        return true;
    if (!code.contains(method))
        return false;
    for (int above = line; above >= 0 && lines[above].kind != LineKind::Blank; --above) {
        if (lines[above].code.toString().contains(annotation))
            return true;
        if (above < line && lines[above].code == u"}")
            break;
    }
    return false;
}

/// The line past the last of the block that a line opens.
int endOfBlock(const std::vector<CodeLineShape>& lines, int heading)
{
    int end = heading + 1;
    while (end < std::ssize(lines) && !(beginsStatement(lines[end]) && lines[end].indent <= lines[heading].indent))
        ++end;
    return end;
}

/// The first line of a block's body, after a heading of however many lines; `end` if that cannot be told.
int startOfBody(const std::vector<CodeLineShape>& lines, int heading, int end)
{
    int last = heading;
    for (int line = heading; line < end; ++line) {
        if (lines[line].kind == LineKind::Code && lines[line].indent <= lines[heading].indent)
            last = line;
    }
    const QStringView code = lines[last].code;
    return code.endsWith(u':') || code.endsWith(u'{') || code.endsWith(u" do") ? last + 1 : end;
}

} // namespace

int closingQuote(QStringView line, int opening)
{
    int at = opening + 1;
    while (at < line.size() && line[at] != line[opening])
        at += line[at] == u'\\' ? 2 : 1;
    return std::min(at, int(line.size()));
}

std::vector<CodeLineShape> shapesOfLines(const QStringList& lines, QStringView comment)
{
    std::vector<CodeLineShape> shapes;
    shapes.reserve(lines.size());
    QStringView closer;
    for (const QString& line : lines)
        shapes.push_back(shapeOf(line, comment, closer));
    return shapes;
}

CodeBlock testAround(const std::vector<CodeLineShape>& lines, int line)
{
    CodeBlock block;
    int limit = lines[line].kind == LineKind::Comment ? lines[line].indent : INT_MAX;
    for (int above = line; above >= 0 && limit > 0 && !block.isTest; --above) {
        if (beginsStatement(lines[above]) && lines[above].indent < limit) {
            limit = lines[above].indent;
            block = {above, endOfBlock(lines, above), opensTest(lines, above)};
        }
    }
    return block;
}

QStringList withoutOtherTests(QStringList lines, QStringView comment, int line)
{
    // The shapes are views into this copy.
    const QStringList written = lines;
    const std::vector<CodeLineShape> shapes = shapesOfLines(written, comment);
    for (int at = 0; at < std::ssize(shapes); ++at) {
        if (!beginsStatement(shapes[at]) || !opensTest(shapes, at))
            continue;
        const int end = endOfBlock(shapes, at);
        if (line < at || line >= end)
            std::fill(lines.begin() + startOfBody(shapes, at, end), lines.begin() + end, QString());
        at = end - 1;
    }
    return lines;
}

} // namespace tl
