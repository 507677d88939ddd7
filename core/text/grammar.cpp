#include "core/text/grammar.h"

#include "core/text/chinese_words.h"
#include "core/text/english_words.h"
#include "core/text/tagged_words.h"

namespace tl {
namespace {

using namespace grammar;

/// Mixed text follows the grammar of the language that its verbs and small words come from.
bool followsChineseGrammar(const Words& words)
{
    const auto any = [&](auto condition) { return std::ranges::any_of(words, condition); };
    return any([](const Word& word) { return word.han; }) &&
           (any([](const Word& word) {
                return word.isChinese(ChineseWord::Stop | ChineseWord::Verb | ChineseWord::Reporting);
            }) ||
            !any([](const Word& word) { return word.isEnglish(EnglishWord::Stop); }));
}

/// "of" may stand inside a term: "quality of service".
void markVerbal(const Words& words, std::span<Token> tokens)
{
    for (const Word& word : words) {
        const bool verbal = !word.isNominal() && word.text != u"of";
        for (Token& token : tokens.subspan(word.range.first, word.range.count))
            token.flags = verbal ? token.flags | Token::Verbal : token.flags & ~Token::Verbal;
    }
}

} // namespace

std::vector<Arc> parseSentence(QStringView text, std::span<Token> tokens, std::span<const TokenRange> terms)
{
    segmentChinese(tokens, terms);
    std::vector<Arc> arcs;
    std::vector<Words> stretches = splitWords(text, tokens);
    for (Words& words : stretches) {
        const bool chinese = followsChineseGrammar(words);
        (chinese ? tagChinese : tagEnglish)(words);
        markVerbal(words, tokens);
        (chinese ? relateChinese : relateEnglish)(reduceNounPhrases(words, arcs), arcs);
    }
    if (stretches.size() > 1)
        findDefinitions(text, tokens, arcs);
    return arcs;
}

std::vector<Token> segment(QStringView text)
{
    std::vector<Token> tokens = tokenize(text);
    segmentChinese(tokens, {});
    return tokens;
}

} // namespace tl
