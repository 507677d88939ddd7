#include "core/code/read/patterns.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

/// Matches `text` itself, except that each match of `special` is replaced by what `translate` makes of it.
QString patternOf(const QString& text, const QRegularExpression& special,
                  QString (*translate)(const QRegularExpressionMatch&))
{
    QString pattern = u"^"_s;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(text)) {
        pattern += QRegularExpression::escape(text.mid(done, match.capturedStart() - done)) + translate(match);
        done = match.capturedEnd();
    }
    return pattern + QRegularExpression::escape(text.mid(done)) + u'$';
}

QString field(bool numeric)
{
    return numeric ? uR"([-+]?[\d.,]+)"_s : u".*?"_s;
}

} // namespace

QString patternOfFormat(const QString& format)
{
    static const QRegularExpression special(uR"(\{\{|\}\}|\{[^{}]*?(:[dfgn])?\})"_s);
    return patternOf(format, special, [](const QRegularExpressionMatch& match) {
        const QString text = match.captured();
        return text == u"{{" || text == u"}}" ? u'\\' + text.left(1) : field(match.hasCaptured(1));
    });
}

QString patternOfCucumberExpression(const QString& expression)
{
    static const QRegularExpression special(uR"(\\(.)|\{(\w*)\}|\(([^()]*)\)|([^\s/\\(){}]+(?:/[^\s/\\(){}]+)+))"_s);
    return patternOf(expression, special, [](const QRegularExpressionMatch& match) -> QString {
        if (match.hasCaptured(1))
            return QRegularExpression::escape(match.captured(1));
        if (match.hasCaptured(3))
            return u"(?:"_s + QRegularExpression::escape(match.captured(3)) + u")?"_s;
        if (match.hasCaptured(4))
            return u"(?:"_s + QRegularExpression::escape(match.captured(4)).replace(u"\\/"_s, u"|"_s) + u')';
        const QString type = match.captured(2);
        if (type == u"string")
            return uR"((?:"(?:\\.|[^"])*"|'[^']*'))"_s;
        return type == u"word" ? uR"(\S+)"_s : field(type == u"int" || type == u"float");
    });
}

QString patternOfKeyword(const QString& name)
{
    static const QRegularExpression special(uR"(\$\{(?:[^{}]|\{[^{}]*\})*\})"_s);
    return u"(?i)"_s + patternOf(name, special, [](const QRegularExpressionMatch&) { return field(false); });
}

} // namespace tl::code
