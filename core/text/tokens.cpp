#include "core/text/tokens.h"

#include "core/text/english_words.h"
#include "core/text/identifiers.h"
#include "core/text/words.h"

#include <array>

namespace tl {
namespace {

constexpr qsizetype longestToken = 64;

bool isWordCharacter(QChar c)
{
    return (c.isLetterOrNumber() || c.isMark()) && !isHan(c.unicode());
}

bool isUpper(QStringView text, qsizetype at)
{
    return at < text.size() && text[at].isUpper();
}

/// Whether punctuation belongs to the word around it: 802.1Q, don't, I/O, e.g.
bool joinsWord(QStringView text, qsizetype start, qsizetype at)
{
    if (at + 1 >= text.size() || !isWordCharacter(text[at + 1]))
        return false;
    const bool letterEachSide = at - start == 1 && (at + 2 == text.size() || !isWordCharacter(text[at + 2]));
    switch (text[at].unicode()) {
    case u'.':
    case u'/':
        return (text[at - 1].isDigit() && text[at + 1].isDigit() && text[start].isDigit()) || letterEachSide;
    case u'\'':
    case u'’':
        return text[at + 1] == u't' && text[at - 1] == u'n';
    default:
        return false;
    }
}

qsizetype endOfWord(QStringView text, qsizetype start)
{
    qsizetype at = start + 1;
    while (at < text.size() && at - start < longestToken &&
           (isWordCharacter(text[at]) ? !beginsCamelCaseWord(text, start, at) : joinsWord(text, start, at)))
        ++at;
    const QStringView rest = text.sliced(at);
    return at + (at - start > 1 || text[start].isDigit() ? 0 : rest.startsWith(u"++") ? 2 : rest.startsWith(u'#'));
}

/// The flags that a token takes from what stands between it and the one before.
std::uint8_t flagsOfGap(QStringView gap, bool bothLatin)
{
    if (std::ranges::all_of(gap, [](QChar c) { return c == u'_'; }))
        return bothLatin ? Token::InsideWord : 0;
    const bool plain = gap == u"-" || std::ranges::all_of(gap, [](QChar c) { return c.isSpace() && c != u'\t'; });
    return plain ? 0 : Token::StartsClause;
}

Token latinToken(QStringView word)
{
    const EnglishWord entry = englishToken(word);
    Token token = {.key = entry.key, .keyLength = entry.keyLength};
    if (word.front().isDigit() && std::ranges::none_of(word, [](QChar c) { return c.isLetter(); }))
        token.flags = Token::Number;
    else if ((entry.classes & EnglishWord::Stop) != 0)
        token.flags = Token::Stop;
    return token;
}

/// Look-alike radicals, compatibility forms and traditional forms count as the character that they stand for.
Token hanToken(QStringView character)
{
    char32_t code = character.front().unicode();
    if (code < 0x4e00 || code > 0x9fff)
        code = withOrdinaryCharacters(character.toString()).toUcs4().value(0);
    return {.key = QChar::requiresSurrogates(code) ? code : simplifiedChinese(static_cast<char16_t>(code)),
            .keyLength = 1,
            .flags = Token::Han};
}

/// "AS path" and "IS-IS" begin with acronyms, unless the words around them are in capitals too.
void keepAcronyms(QStringView text, std::vector<Token>& tokens)
{
    const auto capitals = [&](std::size_t i) {
        return i < tokens.size() && tokens[i].length > 1 && isUpper(text, tokens[i].start) &&
               isUpper(text, tokens[i].end() - 1);
    };
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Token& token = tokens[i];
        if (!token.is(Token::Stop) || token.length != 2 || !capitals(i))
            continue;
        const QStringView word = token.in(text);
        const bool hyphenated = text.sliced(token.end()).startsWith(u'-') || text.first(token.start).endsWith(u'-');
        if (hyphenated || ((word == u"AS" || word == u"AM" || word == u"IT") && !(capitals(i - 1) && capitals(i + 1))))
            token.flags &= ~Token::Stop;
    }
}

} // namespace

std::vector<Token> tokenize(QStringView text)
{
    std::vector<Token> tokens;
    tokens.reserve(text.size() / 4 + 1);
    qsizetype gap = 0;
    for (qsizetype at = 0; at < text.size();) {
        const bool pair = text[at].isHighSurrogate() && at + 1 < text.size();
        const bool han = isHan(pair ? QChar::surrogateToUcs4(text[at], text[at + 1]) : text[at].unicode());
        const bool possessive = at > gap && !tokens.empty() && at == gap + 1 && text[at] == u's' &&
                                (text[gap] == u'\'' || text[gap] == u'’') && endOfWord(text, at) == at + 1;
        if (!han && (possessive || !text[at].isLetterOrNumber())) {
            ++at;
            continue;
        }
        const qsizetype end = han ? at + 1 + pair : endOfWord(text, at);
        Token token = han ? hanToken(text.sliced(at, end - at)) : latinToken(text.sliced(at, end - at));
        token.start = static_cast<std::uint32_t>(at);
        token.length = static_cast<std::uint16_t>(end - at);
        token.flags |= tokens.empty() ? std::uint8_t{Token::StartsClause}
                                      : flagsOfGap(text.sliced(gap, at - gap), !han && !tokens.back().is(Token::Han));
        tokens.push_back(token);
        gap = at = end;
    }
    keepAcronyms(text, tokens);
    return tokens;
}

TermKey termKey(Tokens tokens)
{
    TermKey key = 0;
    for (const Token& token : tokens)
        key = extendKey(key, token);
    return key;
}

TermKey termKey(QStringView term)
{
    const std::vector<Token> tokens = tokenize(term);
    return tokens.empty() ? keyOfCharacters(foldKey(term)) : termKey(tokens);
}

QStringView textOf(Tokens tokens, QStringView text)
{
    return text.sliced(tokens.front().start, tokens.back().end() - tokens.front().start);
}

} // namespace tl
