#include "core/code/read/patterns.h"

#include "core/base/tr.h"
#include "core/code/word_set.h"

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

QString patternOfParameter(const QString& type)
{
    static const WordSet integers(u"int byte short long biginteger");
    static const WordSet decimals(u"float double bigdecimal");
    if (integers.contains(type))
        return uR"(-?\d+)"_s;
    if (decimals.contains(type))
        return uR"([-+]?[\d.,]*\d(?:[eE][-+]?\d+)?)"_s;
    if (type == u"string")
        return uR"((?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'))"_s;
    return type == u"word" ? uR"(\S+)"_s : type.isEmpty() ? u".*"_s : placeholderOfType(u'{' + type + u'}');
}

/// The part of a Cucumber expression between two spaces or parameters. Slashes divide it into alternatives.
class Alternation {
public:
    void addText(const QString& pattern)
    {
        m_alternatives.back() += pattern;
        m_hasText = true;
    }

    void addOptional(const QString& pattern) { m_alternatives.back() += u"(?:%1)?"_s.arg(pattern); }

    void addSlash()
    {
        m_isValid &= std::exchange(m_hasText, false);
        m_alternatives.emplace_back();
    }

    /// Each of several alternatives needs text that is not optional.
    QString pattern() const
    {
        if (m_alternatives.size() == 1)
            return m_alternatives.front();
        return m_isValid && m_hasText ? u"(?:%1)"_s.arg(m_alternatives.join(u'|')) : invalid();
    }

    static QString invalid() { return u"(?<)"_s; }

private:
    QStringList m_alternatives = {QString()};
    bool m_hasText = false;
    bool m_isValid = true;
};

} // namespace

QString patternOfFormat(const QString& format)
{
    static const QRegularExpression special(uR"(\{\{|\}\}|\{[^{}]*?(:[dfgn])?\})"_s);
    return patternOf(format, special, [](const QRegularExpressionMatch& match) {
        const QString text = match.captured();
        return text == u"{{" || text == u"}}" ? u'\\' + text.left(1)
               : match.hasCaptured(1)         ? uR"([-+]?[\d.,]+)"_s
                                              : u".*?"_s;
    });
}

QString patternOfCucumberExpression(const QString& expression)
{
    enum { Optional = 1, Parameter, Space, Slash, Unclosed };
    static const QRegularExpression token(
        uR"(\(((?:\\.|[^\\(){/])+)\)|\{([^\\(){}/]*)\}|(\s)|(/)|([({])|\\.|[^\s\\({/]+|\\)"_s);
    const auto plain = [](QString text) {
        static const QRegularExpression escape(uR"(\\([\s\\(){}/]))"_s);
        return QRegularExpression::escape(text.replace(escape, uR"(\1)"_s));
    };
    QString pattern = u"^"_s;
    Alternation open;
    for (const QRegularExpressionMatch& match : token.globalMatch(expression)) {
        const int kind = match.lastCapturedIndex();
        if (kind == Unclosed)
            return Alternation::invalid();
        if (kind == Optional)
            open.addOptional(plain(match.captured(Optional)));
        else if (kind == Slash)
            open.addSlash();
        else if (kind == Parameter)
            pattern += std::exchange(open, {}).pattern() + patternOfParameter(match.captured(Parameter));
        else if (kind == Space)
            pattern += std::exchange(open, {}).pattern() + plain(match.captured());
        else
            open.addText(plain(match.captured()));
    }
    return pattern + open.pattern() + u'$';
}

QString placeholderOfType(const QString& name)
{
    return u"(?#%1).*"_s.arg(name);
}

QString patternOfRegex(const QString& source, QStringView flags)
{
    static const QRegularExpression codePoint(uR"(\\\\(*SKIP)(*FAIL)|\\u(?|([0-9a-fA-F]{4})|\{([0-9a-fA-F]+)\}))"_s);
    QString options = flags.toString();
    options.removeIf([](QChar flag) { return !QStringView(u"ixs").contains(flag); });
    const QString pattern = QString(source).replace(codePoint, uR"(\x{\1})"_s);
    return options.isEmpty() ? pattern : u"(?%1)"_s.arg(options) + pattern;
}

QString patternOfKeyword(const QString& name)
{
    static const QRegularExpression special(uR"(\$(\{((?:\\.|[^\\{}]|(?1))*+)\}))"_s);
    return u"(?i)"_s + patternOf(name.simplified(), special, [](const QRegularExpressionMatch& match) {
               // The argument's name, then perhaps its type, then perhaps a pattern of its own.
               static const QRegularExpression own(uR"(^[^:]*+(?:: [^:]++)?+:(.+))"_s);
               const QString pattern = own.match(match.captured(2)).captured(1);
               // A variable in a call may hold anything.
               return pattern.isEmpty() ? u".*?"_s : uR"((?:%1|[$@&%]\{.*?\}(?:\[.*?\])*))"_s.arg(pattern);
           });
}

} // namespace tl::code
