#include "core/draft/code_text.h"

#include "core/base/tr.h"
#include "core/draft/script.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tl::drafting {

QString rewritten(const code::TestFile& file, code::Span span, std::vector<Replacement> replacements)
{
    std::ranges::stable_sort(replacements, {},
                             [](const Replacement& each) { return std::pair(each.span.start, -each.span.end); });
    const QString lineStart = u'\n' + file.indentAt(span.start);
    const auto piece = [&](qsizetype start, qsizetype end) {
        return file.textOf({start, end}).replace(lineStart, u"\n"_s);
    };
    QString text;
    qsizetype done = span.start;
    for (const Replacement& replacement : replacements) {
        if (replacement.span.start >= done && replacement.span.end <= span.end)
            text += piece(std::exchange(done, replacement.span.end), replacement.span.start) + replacement.text;
    }
    return text + piece(done, span.end);
}

QString indented(const QString& lines, const QString& indent)
{
    QStringList parts = lines.split(u'\n');
    for (QString& line : parts)
        line = line.trimmed().isEmpty() ? QString() : indent + line;
    return parts.join(u'\n');
}

namespace {

QString withEscapes(const QString& value, QStringView signs)
{
    QString text;
    for (const QChar sign : value) {
        const bool breaksLine = sign.category() == QChar::Other_Control || sign == QChar::LineSeparator ||
                                sign == QChar::ParagraphSeparator;
        if (sign == u'\\' || signs.contains(sign))
            text += u'\\';
        text += breaksLine ? u' ' : sign;
    }
    return text;
}

} // namespace

QString stringLiteral(const QString& value, const code::Language& language, QStringView like)
{
    // In some languages single quotes hold no escapes, so they serve only for a text that needs none.
    if (like.startsWith(u'\'') && withEscapes(value, u"'") == value)
        return u'\'' + value + u'\'';
    return u'"' + withEscapes(value, QString(u'"' + language.testSyntax->escaped.toString())) + u'"';
}

bool fitsInsideString(const QString& value)
{
    static const QRegularExpression special(uR"([\\"'`${}#%\p{C}\p{Zl}\p{Zp}])"_s);
    return !value.contains(special);
}

QString commentLine(const QString& text, const code::Language& language)
{
    // Java reads a backslash and a u as an escape even in a comment.
    static const QRegularExpression controls(uR"(\p{Cc})"_s);
    return language.calls.comment.toString() + u' ' +
           QString(text).replace(controls, u" "_s).simplified().replace(u"\\u"_s, u"\\ u"_s);
}

std::optional<QString> valueOfCode(const QString& code)
{
    static const QRegularExpression literal(uR"re(^(?|"([^"\\]*)"|'([^'\\]*)'|(-?\d+(?:\.\d+)?))$)re"_s);
    const QRegularExpressionMatch match = literal.match(code);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

QString slugOf(const QString& title, QChar separator)
{
    constexpr qsizetype longestSlug = 60;
    static const QRegularExpression word(uR"([\p{L}\p{Nd}]+)"_s);
    QString slug;
    for (const QRegularExpressionMatch& match :
         word.globalMatch(title.normalized(QString::NormalizationForm_KC).toLower())) {
        if (!slug.isEmpty() && slug.size() + match.capturedLength() >= longestSlug)
            break;
        slug += (slug.isEmpty() ? QString() : separator) + match.captured().left(longestSlug);
    }
    return slug.isEmpty() ? u"case"_s : slug;
}

QString camelCaseOf(const QString& title)
{
    QString name;
    for (const QString& word : slugOf(title).split(u'_'))
        name += word.left(1).toUpper() + word.mid(1);
    return name;
}

QString nameLike(const QString& title, const QString& like, const code::Language& language)
{
    static const QRegularExpression prefix(u"^[Tt]est_?"_s);
    const QString start = prefix.match(like).captured();
    const QString words = slugOf(title).mid(!start.isEmpty() && slugOf(title).startsWith(u"test_") ? 5 : 0);
    if (start.endsWith(u'_') || (start.isEmpty() && like.contains(u'_') && like.isLower()))
        return asIdentifier(start + words, language.calls);
    const QString camel = camelCaseOf(words);
    return asIdentifier(start.isEmpty() && !like.isEmpty() && like.front().isLower() ? code::lowerCamelCase(camel)
                                                                                     : start + camel,
                        language.calls);
}

QString relativePath(const QString& file, const QString& importer)
{
    const QString path = QFileInfo(importer).dir().relativeFilePath(file);
    return path.startsWith(u"..") ? path : u"./"_s + path;
}

QString withPathsMoved(QString statement, const QString& from, const QString& to)
{
    static const QRegularExpression relative(
        uR"((?:\b(?:from|import|require\(|mock\() *["']\K(?=\.\.?[/"'])|require_relative +["']\K)[^"'\n]+)"_s);
    const QRegularExpressionMatch match = relative.match(statement);
    if (match.hasMatch() && QFileInfo(from).path() != QFileInfo(to).path())
        statement.replace(match.capturedStart(), match.capturedLength(),
                          relativePath(QDir::cleanPath(QFileInfo(from).path() + u'/' + match.captured()), to));
    return statement;
}

} // namespace tl::drafting
