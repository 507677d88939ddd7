#include "core/text/tagged_words.h"

namespace tl::grammar {
namespace {

constexpr int longestAbbreviation = 10;
constexpr int mostEnglishWords = 6;
constexpr int mostCharacters = 10;
constexpr int charactersPerWord = 2;

TokenRange between(int first, int end)
{
    return {static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(end - first)};
}

bool isAbbreviation(QStringView word)
{
    return word.size() <= longestAbbreviation && word.front().isLetter() && !word.contains(u' ') &&
           std::ranges::count_if(word, [](QChar c) { return c.isUpper(); }) >= 2;
}

/// Whether each word gives the letters its initial and perhaps more of its own. A stop word need give none.
bool spells(QStringView letters, QStringView text, Tokens words)
{
    if (words.empty())
        return letters.isEmpty() || letters == u"s";
    if (words.front().is(Token::Stop) && spells(letters, text, words.subspan(1)))
        return true;
    const QStringView word = words.front().in(text);
    qsizetype at = 0;
    for (qsizetype used = 0; used < letters.size(); ++used, ++at) {
        if (letters[used] == u'-')
            continue;
        at = word.indexOf(letters[used], std::min(at, word.size()), Qt::CaseInsensitive);
        if (at < 0 || (used == 0 && at > 0))
            return false;
        const QStringView rest = letters.sliced(used + 1);
        if (spells(rest.startsWith(u'-') ? rest.sliced(1) : rest, text, words.subspan(1)))
            return true;
    }
    return false;
}

class Bracket {
public:
    Bracket(QStringView text, Tokens tokens, int open) : m_text(text), m_tokens(tokens), m_open(open) {}

    /// The words before the bracket that `inner` defines or is defined by.
    std::optional<TokenRange> termFor(TokenRange inner) const
    {
        const Tokens words = inner.of(m_tokens);
        const bool chinese = words.front().is(Token::Han);
        if (!isTerm(words, chinese))
            return std::nullopt;
        if (chinese != m_tokens[m_open - 1].is(Token::Han))
            return nounPhraseBefore(!chinese, chinese ? 0 : charactersPerWord * inner.count);
        if (chinese)
            return std::nullopt;
        const QStringView written = textOf(words, m_text);
        for (int first = m_open - 1; first >= std::max(0, m_open - mostEnglishWords); --first) {
            const Tokens outer = between(first, m_open).of(m_tokens);
            const QStringView before = textOf(outer, m_text);
            if (outer.front().is(Token::Han))
                break;
            if (!outer.front().is(Token::Stop) && !outer.front().is(Token::InsideWord) &&
                (abbreviates(written, outer) || abbreviates(before, words)))
                return between(first, m_open);
            if (outer.front().is(Token::StartsClause))
                break;
        }
        return std::nullopt;
    }

private:
    bool abbreviates(QStringView word, Tokens full) const
    {
        return isAbbreviation(word) && textOf(full, m_text).size() > word.size() + 1 && spells(word, m_text, full);
    }

    static bool isTerm(Tokens words, bool chinese)
    {
        if (std::ssize(words) > (chinese ? mostCharacters : mostEnglishWords) || words.front().is(Token::Stop) ||
            words.back().is(Token::Stop) || words.back().end() - words.front().start < 2)
            return false;
        return std::ranges::all_of(words, [&](const Token& token) {
            return token.is(Token::Han) == chinese && !token.is(Token::Number) &&
                   !token.is(chinese ? Token::Stop : Token::InsideWord);
        });
    }

    /// A phrase of fewer than `expected` tokens takes in a verb before it: 预留库存（reserved stock）.
    std::optional<TokenRange> nounPhraseBefore(bool chinese, int expected) const
    {
        int first = m_open;
        const auto mayBeVerb = [&] { return m_open - first < expected || m_tokens[first].is(Token::InsideWord); };
        while (first > 0 && m_tokens[first - 1].is(Token::Han) == chinese &&
               (!m_tokens[first - 1].is(Token::Verbal) || mayBeVerb()) && !m_tokens[first - 1].is(Token::Stop) &&
               (first == m_open || !m_tokens[first].is(Token::StartsClause)))
            --first;
        const TokenRange phrase = between(first, m_open);
        return phrase.count > 0 && isTerm(phrase.of(m_tokens), chinese) ? std::optional(phrase) : std::nullopt;
    }

    QStringView m_text;
    Tokens m_tokens;
    int m_open;
};

/// The one or two terms in the brackets that open before tokens[open]: （Synchronous Digital Hierarchy，SDH）.
std::vector<TokenRange> bracketedTerms(QStringView text, Tokens tokens, int open)
{
    std::vector<TokenRange> terms;
    for (int first = open, end = open + 1; terms.size() < 2; ++end) {
        const bool last = end == std::ssize(tokens);
        if (!last && !tokens[end].is(Token::StartsClause))
            continue;
        terms.push_back(between(first, end));
        const QStringView gap =
            text.first(last ? text.size() : tokens[end].start).sliced(tokens[end - 1].end()).trimmed();
        if (gap.startsWith(u')') || gap.startsWith(u'）'))
            return terms.size() == 1 || isAbbreviation(textOf(terms.front().of(tokens), text)) !=
                                            isAbbreviation(textOf(terms.back().of(tokens), text))
                       ? terms
                       : std::vector<TokenRange>();
        if (last || (gap != u"," && gap != u"，"))
            break;
        first = end;
    }
    return {};
}

} // namespace

void findDefinitions(QStringView text, Tokens tokens, std::vector<Arc>& arcs)
{
    for (int open = 1; open < std::ssize(tokens); ++open) {
        if (!tokens[open].is(Token::StartsClause))
            continue;
        const QStringView gap = text.first(tokens[open].start).sliced(tokens[open - 1].end()).trimmed();
        if (gap != u"(" && gap != u"（")
            continue;
        for (const TokenRange inner : bracketedTerms(text, tokens, open)) {
            if (const auto outer = Bracket(text, tokens, open).termFor(inner))
                arcs.push_back({Dependency::Definition, *outer, inner});
        }
    }
}

} // namespace tl::grammar
