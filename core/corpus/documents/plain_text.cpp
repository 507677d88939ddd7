#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tl {

namespace {

/// Beside tests lie many text files of expected output. Most of their words hold digits or symbols.
bool looksLikeProse(const QString& text)
{
    static const QRegularExpression space(uR"(\s+)"_s);
    static const QRegularExpression word(uR"(^[("'“‘]?\p{L}[\p{L}\p{M}'’-]*["')”’.,;:!?]*$|[^\x00-\x{2DFF}])"_s);
    constexpr double leastShareOfWords = 0.6;
    qsizetype inWords = 0;
    qsizetype all = 0;
    constexpr qsizetype sampleLength = 8000;
    for (const QString& token : text.left(sampleLength).split(space)) {
        if (std::ranges::none_of(token, [](QChar c) { return c.isLetterOrNumber() || c.unicode() > 0x7f; }))
            continue;
        all += token.size();
        inWords += token.contains(word) ? token.size() : 0;
    }
    return inWords >= leastShareOfWords * all;
}

} // namespace

bool isPlainText(const CorpusFile& file)
{
    static const QRegularExpression housekeeping(
        uR"(^(CMakeLists|(.*[-_])?(requirements|constraints)([-_].*)?|LICEN[CS]E.*|COPYING.*|NOTICE|robots)\.txt$)"_s);
    const bool isText = file.hasSuffix({"txt", "text", "adoc", "asciidoc"});
    const bool isDeclared = file.settings.kind == SourceKind::Docs;
    if (file.named)
        return isText || isDeclared || (!file.isBinary() && looksLikeProse(file.text));
    const QString name = QFileInfo(file.path).fileName();
    return (isText || name == "README") && !name.contains(housekeeping) &&
           (isDeclared || file.isBinary() || looksLikeProse(file.text));
}

QString plainProse(const CorpusFile& file)
{
    return readText(file.path, file.settings.encoding);
}

} // namespace tl
