#include "core/concepts/term_index.h"

#include "core/text/words.h"

namespace tl {

bool cutsChineseWord(Tokens sentence, TokenRange range)
{
    const auto inside = [&](std::size_t at) {
        return at < sentence.size() && sentence[at].is(Token::Han) && sentence[at].is(Token::InsideWord);
    };
    return inside(range.first) || inside(range.end());
}

// Tokenizing the spelling would look up each word of thousands of terms. An upper bound on its tokens is enough.
void TermIndex::add(int term, TermKey key, QStringView spelling, bool firm)
{
    Entry entry = {.term = term, .acronym = true, .firm = firm};
    std::size_t tokens = 1;
    bool afterLower = false;
    for (const QChar c : spelling) {
        const bool letter = c.isLetterOrNumber();
        tokens += !letter || isHan(c.unicode()) || (afterLower && c.isUpper());
        entry.firstWordLength += tokens == 1;
        entry.acronym &= c.isUpper();
        entry.punctuated |= !letter && c != u' ' && c != u'-' && c != u'_';
        afterLower = c.isLower();
    }
    if (key == 0 || !m_entries.add(key, entry))
        return;
    m_sieve[sievePlace(key)] = true;
    m_mostTokens = std::max(m_mostTokens, tokens);
    m_anyPunctuated |= entry.punctuated;
}

bool TermIndex::fits(const Entry& entry, Tokens sentence, TokenRange range)
{
    const Tokens tokens = range.of(sentence);
    // The "as" of prose is not the acronym AS, and "in valid" is not "invalid".
    if (tokens.front().is(Token::Stop) && !tokens.front().is(Token::Han) &&
        (entry.acronym || tokens.front().length != entry.firstWordLength))
        return false;
    if (!entry.punctuated &&
        std::ranges::any_of(tokens.subspan(1), [](const Token& token) { return token.is(Token::StartsClause); }))
        return false;
    return (entry.firm && range.count > 1) || !cutsChineseWord(sentence, range);
}

std::vector<TermIndex::Match> TermIndex::occurrences(Tokens sentence) const
{
    std::vector<Match> matches;
    for (std::size_t first = 0; first < sentence.size(); ++first) {
        TermKey key = 0;
        for (std::size_t last = first; last < std::min(sentence.size(), first + m_mostTokens); ++last) {
            if (last > first && sentence[last].is(Token::StartsClause) && !m_anyPunctuated)
                break;
            key = extendKey(key, sentence[last]);
            if (!m_sieve[sievePlace(key)])
                continue;
            const TokenRange range = {static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(last + 1 - first)};
            if (const Entry* entry = m_entries.find(key); entry && fits(*entry, sentence, range))
                matches.push_back({entry->term, range});
        }
    }
    return matches;
}

std::vector<TermIndex::Match> TermIndex::longest(Tokens sentence) const
{
    std::vector<Match> matches = occurrences(sentence);
    std::ranges::sort(matches, {}, [&](const Match& match) {
        return std::tuple(-match.range.count, cutsChineseWord(sentence, match.range), match.range.first);
    });
    std::vector<bool> covered(sentence.size());
    std::vector<Match> kept;
    for (const Match& match : matches) {
        // An earlier match is no shorter, so it cannot lie strictly inside this one.
        if (covered[match.range.first] || covered[match.range.end() - 1])
            continue;
        std::fill_n(covered.begin() + match.range.first, match.range.count, true);
        kept.push_back(match);
    }
    std::ranges::sort(kept, {}, [](const Match& match) { return match.range.first; });
    return kept;
}

} // namespace tl
