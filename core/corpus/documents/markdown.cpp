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

} // namespace

bool isMarkdown(const CorpusFile& file)
{
    return file.hasSuffix({"md", "markdown", "mdx"});
}

QString markdownProse(const CorpusFile& file)
{
    const QByteArray markdown = withoutFrontMatter(readUtf8(file.path, file.settings.encoding));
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
