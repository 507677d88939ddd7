#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"

#include <QRegularExpression>

#include <md4c-html.h>

namespace tl {

namespace {

QByteArray withoutFrontMatter(const QByteArray& text)
{
    static const QRegularExpression opening(uR"(^(---|\+\+\+)\n[\w-]+ ?[:=])"_s);
    constexpr qsizetype fenceLength = 3;
    if (!QString::fromUtf8(text.left(peekedBytes)).contains(opening))
        return text;
    const qsizetype end = text.indexOf('\n' + text.left(fenceLength) + '\n');
    return end < 0 ? text : text.mid(end + 1 + fenceLength);
}

/// A line that begins with a tag begins a block of HTML. In prose, such a line may only speak of <title> or <script>,
/// and an element that is never closed would hide the rest of the document. So such a tag is escaped.
QByteArray withUnclosedTagsEscaped(const QByteArray& markdown)
{
    static const QRegularExpression opening(
        uR"(^ {0,3}\K<(title|script|style|pre|nav|footer|button|noscript|template|svg|select|textarea|!--)(?!\w))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(markdown);
    QHash<QString, qsizetype> lastEnds;
    QString escaped;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& tag : opening.globalMatch(text)) {
        const QString end = tag.captured(1) == u"!--" ? u"-->"_s : u"</"_s + tag.captured(1).toLower();
        if (!lastEnds.contains(end))
            lastEnds.insert(end, text.lastIndexOf(end, -1, Qt::CaseInsensitive));
        if (lastEnds[end] < tag.capturedStart()) {
            escaped.append(QStringView(text).sliced(copied, tag.capturedStart() - copied)).append(u'\\');
            copied = tag.capturedStart();
        }
    }
    return escaped.append(QStringView(text).sliced(copied)).toUtf8();
}

/// Site generators have boxes of prose that Markdown does not know: indented below "!!! note" or a tab's "===", or
/// between fences such as ":::tip" and "```{note}". This leaves their titles and their text.
class AdmonitionOpener {
public:
    QString read(const QString& line)
    {
        const std::size_t depth = m_margins.size();
        const QString inner = withoutBoxIndent(line);
        const bool leavesBox = m_margins.size() < depth;
        return leavesBox ? u'\n' + withoutMarkers(inner) : withoutMarkers(inner);
    }

private:
    QString withoutMarkers(QString line)
    {
        static const QRegularExpression indented(
            uR"re(^( *)(?:(?:!!!|\?\?\?\+?) *[\w -]+|===\+? (?="))(?:"(.*)")?\s*$)re"_s);
        static const QRegularExpression marker(
            uR"(^\s*(?::{3,}\s*\{?[\w-]*\}?\[?([^\]]*)\]?|\{% *(?:end)?(?:hint|note|tabs?)\b.*%\})\s*$|^[> ]+\K\[!\w+\][-+]?)"_s);
        static const QRegularExpression fence(uR"(^\s*(`{3,}|~{3,})([^`]*)$)"_s);
        static const QRegularExpression box(
            uR"(^\{(note|warning|tip|hint|important|caution|danger|attention|error|seealso|admonition)\}(.*))"_s);
        if (const QRegularExpressionMatch match = fence.match(line); match.hasMatch()) {
            const QString info = match.captured(2).trimmed();
            const auto closes = [&](const QString& open) {
                return !open.isEmpty() && info.isEmpty() && match.captured(1).startsWith(open);
            };
            if (!m_codeFence.isEmpty()) {
                m_codeFence = closes(m_codeFence) ? QString() : m_codeFence;
            } else if (closes(m_boxFence)) {
                m_boxFence.clear();
                return {};
            } else if (const QRegularExpressionMatch opening = box.match(info); opening.hasMatch()) {
                m_boxFence = match.captured(1);
                return u'\n' + opening.captured(2).trimmed() + u'\n';
            } else {
                m_codeFence = match.captured(1);
            }
        } else if (!m_codeFence.isEmpty()) {
            return line;
        } else if (const QRegularExpressionMatch opening = indented.match(line); opening.hasMatch()) {
            m_margins.push_back(opening.capturedLength(1));
            return u'\n' + opening.captured(1) + opening.captured(2) + u'\n';
        } else {
            line.replace(marker, line.trimmed().startsWith(u'>') ? u""_s : u"\n\\1\n"_s);
        }
        return line;
    }

    QString withoutBoxIndent(QString line)
    {
        constexpr qsizetype step = 4;
        const auto indentOfLine = [&] {
            return std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
        };
        if (m_margins.empty() || indentOfLine() == line.size())
            return line;
        const qsizetype spaces = indentOfLine();
        line = line.left(spaces).replace(u'\t', QString(step, u' ')) + line.mid(spaces);
        for (std::size_t level = 0; level < m_margins.size(); ++level) {
            if (indentOfLine() < m_margins[level] + step) {
                m_margins.resize(level);
                return line;
            }
            line.remove(0, step);
        }
        return line;
    }

    /// The indentation of each open box's first line, within the box around it.
    std::vector<qsizetype> m_margins;
    QString m_codeFence;
    QString m_boxFence;
};

QByteArray withAdmonitionsOpened(const QByteArray& markdown)
{
    AdmonitionOpener opener;
    QString text;
    for (const QString& line : QString::fromUtf8(markdown).split(u'\n'))
        text += opener.read(line) + u'\n';
    return text.toUtf8();
}

} // namespace

bool isMarkdown(const CorpusFile& file)
{
    return file.hasSuffix({"md", "markdown", "mdx"});
}

QString markdownProse(const CorpusFile& file)
{
    const QByteArray markdown =
        withUnclosedTagsEscaped(withAdmonitionsOpened(withoutFrontMatter(readUtf8(file.path, file.settings.encoding))));
    QByteArray html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<QByteArray*>(to)->append(text, size);
    };
    // Inside a sentence, <interface name> is more likely a placeholder than a tag. Real tags are removed below.
    md_html(markdown.constData(), markdown.size(), append, &html, MD_DIALECT_GITHUB | MD_FLAG_NOHTMLSPANS, 0);

    static const QRegularExpression lineBreak(uR"(<br ?/?>)"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(
        uR"(</?(a|b|i|u|p|em|strong|span|font|code|kbd|su[bp]|img|div|[uo]l|li|abbr|acronym|nobr|bdi|mark|small|tt|samp|ins|del|wbr))"
        uR"((\s+[\w-]+=[^<>]*)?\s*/?>|<!--.*?-->)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return proseOfHtml(html, file).replace(lineBreak, u" "_s).remove(tag);
}

} // namespace tl
