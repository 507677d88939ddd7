#include "core/text/tagged_words.h"

#include "core/text/chinese_words.h"
#include "core/text/english_words.h"

namespace tl::grammar {
namespace {

using enum EnglishWord::Class;

QStringView gapBefore(QStringView text, Tokens tokens, std::size_t at)
{
    const std::uint32_t start = at == 0 ? 0 : tokens[at - 1].end();
    return text.sliced(start, tokens[at].start - start);
}

bool continuesWord(QStringView text, Tokens tokens, std::size_t at)
{
    const Token& token = tokens[at];
    if (token.is(Token::InsideWord))
        return true;
    if (token.is(Token::Han) || tokens[at - 1].is(Token::Han))
        return false;
    const QStringView gap = gapBefore(text, tokens, at);
    const bool numbers = token.is(Token::Number) && tokens[at - 1].is(Token::Number);
    return gap == u"-" || (gap == u"." && !text[token.start].isUpper() && !tokens[at - 1].is(Token::Number)) ||
           (numbers && (gap == u":" || gap == u"::"));
}

/// Quotation marks, brackets and a step's computed parts do not interrupt a clause.
Gap kindOf(QStringView gap)
{
    Gap kind = Gap::None;
    if (gap == u" ")
        return kind;
    for (qsizetype at = 0; at < gap.size(); ++at) {
        const QChar c = gap[at];
        const bool spaced = at + 1 < gap.size() && gap[at + 1].isSpace();
        if (QStringView(u";:!?|\t；：。！？—").contains(c) || (c == u'.' && (spaced || gap.size() == 1)) ||
            ((c == u'-' || c == u'>') && spaced))
            return Gap::Full;
        if (c == u',' || c == u'，' || c == u'>' || c == u'=')
            kind = Gap::Comma;
        else if (kind == Gap::None && QStringView(u"/&、").contains(c))
            kind = Gap::List;
    }
    return kind;
}

/// "re-enable" is a verb as "enable" is; any other compound or identifier names or describes a thing.
quint32 classesOfCompound(QStringView text, Tokens tokens)
{
    const quint32 last = englishWord(tokens.back().in(text)).classes;
    if (tokens.back().is(Token::InsideWord))
        return Noun;
    const auto isFirst = [&](QStringView prefix) {
        return tokens.front().in(text).compare(prefix, Qt::CaseInsensitive) == 0;
    };
    if (tokens.size() == 2 && (last & Verb) != 0 && std::ranges::any_of(std::array{u"re", u"un", u"de"}, isFirst))
        return last;
    return Noun | (last & EndsInS) | ((last & (Past | Adjective)) != 0 ? quint32{Adjective} : 0);
}

bool isLabel(QStringView word)
{
    return (word.size() == 1 && word.front().isUpper()) ||
           (word.back().isDigit() && !word.chopped(1).endsWith(u'v', Qt::CaseInsensitive));
}

Word makeWord(QStringView text, Tokens sentence, TokenRange range)
{
    const Tokens tokens = range.of(sentence);
    Word word = {.range = range, .text = textOf(tokens, text), .han = tokens.front().is(Token::Han)};
    if (word.han) {
        word.classes = chineseClasses(termKey(tokens));
    } else if (std::ranges::all_of(tokens, [](const Token& token) { return token.is(Token::Number); })) {
        word.tag = Tag::Number;
    } else {
        word.classes = tokens.size() == 1 ? englishWord(word.text).classes : classesOfCompound(text, tokens);
        if (word.isEnglish(Stop) && !tokens.front().is(Token::Stop))
            word.classes = Noun;
        word.label = !word.isEnglish(Stop) && isLabel(word.text);
    }
    return word;
}

/// Chinese has no spaces, so one marks a pause; and "expect:" opens a clause with no punctuation before it.
Gap gapBetween(const Word& before, const Word& word, QStringView gap, QStringView rest)
{
    const bool reports = word.isEnglish(Reporting) || word.isChinese(ChineseWord::Reporting);
    const bool heading = rest.startsWith(u':') || rest.startsWith(u'：') || rest.startsWith(u" :");
    if (heading && (reports || (before.han && !word.han)))
        return Gap::Full;
    return before.han && word.han && gap == u" " ? Gap::Comma : kindOf(gap);
}

} // namespace

std::vector<Words> splitWords(QStringView text, Tokens tokens)
{
    std::vector<Words> stretches(1);
    stretches.front().reserve(tokens.size());
    bool inBrackets = false;
    for (std::size_t first = 0, end = 1; first < tokens.size(); first = end++) {
        while (end < tokens.size() && continuesWord(text, tokens, end))
            ++end;
        const QStringView gap = gapBefore(text, tokens, first);
        for (const QChar c : gap) {
            if (c == u'(' || c == u'（') {
                stretches.emplace_back();
                inBrackets = true;
            } else if (c == u')' || c == u'）') {
                inBrackets = false;
            }
        }
        Words& words = inBrackets ? stretches.back() : stretches.front();
        Word word =
            makeWord(text, tokens, {static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(end - first)});
        word.gap = words.empty() ? Gap::Full : gapBetween(words.back(), word, gap, text.sliced(tokens[end - 1].end()));
        words.push_back(word);
    }
    return stretches;
}

} // namespace tl::grammar
