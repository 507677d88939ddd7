#include "core/text/tokens.h"

#include "core/text/words.h"

namespace tl {
namespace {

/// Longer runs of text are cut at a space, so that a sentence's tokens can be counted in 16 bits.
constexpr qsizetype longestSentence = 2000;

bool endsWithAbbreviation(QStringView text)
{
    return std::ranges::any_of(std::array{u"e.g", u"i.e", u" vs", u" cf", u" Fig", u" approx"},
                               [&](QStringView word) { return text.endsWith(word); });
}

/// A full line that the next one continues in the middle of a sentence.
bool wraps(QStringView line, QStringView rest)
{
    line = line.trimmed();
    const auto next = std::ranges::find_if(rest, [](QChar c) { return c != u' '; });
    if (line.isEmpty() || next == rest.end())
        return false;
    if (isHan(line.back().unicode()))
        return line.size() >= 35 && line.size() <= 60 && isHan(next->unicode());
    return line.size() >= 55 && line.size() <= 120 && (line.back().isLetterOrNumber() || line.back() == u',') &&
           next->isLower();
}

bool endsSentence(QStringView text, qsizetype at, qsizetype lineStart)
{
    switch (text[at].unicode()) {
    case u'。':
    case u'！':
    case u'？':
    case u'\f':
    case u'\u2029':
        return true;
    case u'.':
    case u'!':
    case u'?':
        return at + 1 < text.size() && text[at + 1].isSpace() && !endsWithAbbreviation(text.first(at));
    case u'\n':
        return !wraps(text.sliced(lineStart, at - lineStart), text.sliced(at + 1));
    default:
        return false;
    }
}

} // namespace

std::vector<QStringView> splitSentences(QStringView text)
{
    std::vector<QStringView> sentences;
    qsizetype start = 0;
    qsizetype lineStart = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool overlong =
            at - start >= longestSentence && (text[at].isSpace() || at - start >= 2 * longestSentence);
        if (at + 1 == text.size() || overlong || endsSentence(text, at, lineStart)) {
            if (const QStringView sentence = text.sliced(start, at + 1 - start).trimmed(); !sentence.isEmpty())
                sentences.push_back(sentence);
            start = at + 1;
        }
        if (text[at] == u'\n')
            lineStart = at + 1;
    }
    return sentences;
}

} // namespace tl
