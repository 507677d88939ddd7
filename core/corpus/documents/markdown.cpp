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

} // namespace

bool isMarkdown(const CorpusFile& file)
{
    return file.hasSuffix({"md", "markdown", "mdx"});
}

QString markdownProse(const CorpusFile& file)
{
    const QByteArray markdown =
        withUnclosedTagsEscaped(withoutFrontMatter(readUtf8(file.path, file.settings.encoding)));
    QByteArray html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<QByteArray*>(to)->append(text, size);
    };
    // Inside a sentence, <interface name> is more likely a placeholder than a tag. Real tags are removed below.
    md_html(markdown.constData(), markdown.size(), append, &html, MD_DIALECT_GITHUB | MD_FLAG_NOHTMLSPANS, 0);

    static const QRegularExpression lineBreak(uR"(<br ?/?>)"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(
        uR"(</?(a|b|i|u|p|em|strong|span|font|code|kbd|su[bp]|img|div|[uo]l|li)(\s+[\w-]+=[^<>]*)?\s*/?>|<!--.*?-->)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return proseOfHtml(html, file).replace(lineBreak, u" "_s).remove(tag);
}

} // namespace tl
