#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tl {

/// A hash of a term's lemmas, run together. Inflections and spelling variants share it:
/// "next hop", "Next-Hops" and "nexthop". It is the same in every run, and fit for caches only.
using TermKey = std::uint64_t;

/// A word, a number, one piece of a snake_case or camelCase name, or one Chinese character.
struct Token {
    enum Flag : std::uint8_t {
        /// Punctuation, or the start of the text, stands before it.
        StartsClause = 1,
        /// It is a later piece of an identifier, or (once segmented) a later character of a Chinese word.
        InsideWord = 2,
        Han = 4,
        /// Digits alone.
        Number = 8,
        /// It belongs to a word that carries no meaning of its own.
        Stop = 16,
        /// Once parsed: it belongs to a verb, an adverb or the like, and so to no noun phrase.
        Verbal = 32,
        /// Once mined: the same clause stands earlier in the corpus.
        Repeated = 64,
    };

    TermKey key = 0;
    /// Where it stands in the text, in UTF-16 units.
    std::uint32_t start = 0;
    std::uint16_t length = 0;
    /// How many characters went into `key`.
    std::uint8_t keyLength = 0;
    std::uint8_t flags = 0;

    bool is(Flag flag) const { return (flags & flag) != 0; }
    std::uint32_t end() const { return start + length; }
    QStringView in(QStringView text) const { return text.sliced(start, length); }
};

using Tokens = std::span<const Token>;

/// "RIPng" and "IPv6" stay whole; "addStaticRoute" and "add_static_route" give three tokens. Any thread may call it.
std::vector<Token> tokenize(QStringView text);

/// The key of a term followed by more characters. The empty term's key is 0.
inline TermKey extendKey(TermKey key, TermKey next, unsigned nextLength)
{
    constexpr TermKey base = 0x9e3779b97f4a7c15;
    static constexpr auto powers = [] {
        std::array<TermKey, 256> table = {1};
        for (std::size_t i = 1; i < table.size(); ++i)
            table[i] = table[i - 1] * base;
        return table;
    }();
    return key * powers[nextLength % powers.size()] + next;
}

inline TermKey extendKey(TermKey key, const Token& next)
{
    return extendKey(key, next.key, next.keyLength);
}

/// Of a text as it stands, which is neither folded nor cut into words.
inline TermKey keyOfCharacters(QStringView text)
{
    TermKey key = 0;
    for (const QChar character : text)
        key = extendKey(key, character.unicode(), 1);
    return key;
}

TermKey termKey(Tokens tokens);
TermKey termKey(QStringView term);

/// The text from the first token to the last.
QStringView textOf(Tokens tokens, QStringView text);

/// Views into `text`, trimmed. A line break ends a sentence unless it only wraps a paragraph.
std::vector<QStringView> splitSentences(QStringView text);

} // namespace tl
