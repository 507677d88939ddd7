#pragma once

#include "core/text/grammar.h"
#include "core/text/key_map.h"

namespace tl {

/// Finds terms in sentences, in any of their inflections and spelling variants.
class TermIndex {
public:
    struct Match {
        int term = 0;
        TokenRange range;
    };

    /// A `firm` term is found even where the dictionary cuts Chinese text elsewhere. The first term of a key stands.
    void add(int term, TermKey key, QStringView spelling, bool firm);
    /// -1 if there is none.
    int find(TermKey key) const { return m_entries.value(key).term; }
    bool isEmpty() const { return m_entries.size() == 0; }

    /// Every occurrence in a segmented sentence, overlapping or not, in the order of the text.
    std::vector<Match> occurrences(Tokens sentence) const;
    /// The longest first, and then those that overlap none taken so far. In the order of the text.
    std::vector<Match> longest(Tokens sentence) const;

private:
    struct Entry {
        int term = -1;
        std::uint8_t firstWordLength = 0;
        bool acronym = false;
        bool punctuated = false;
        bool firm = false;
    };

    static bool fits(const Entry& entry, Tokens sentence, TokenRange range);

    static constexpr int sieveBits = 21;
    static std::size_t sievePlace(TermKey key) { return (key * 0xbf58476d1ce4e5b9) >> (64 - sieveBits); }

    KeyMap<Entry> m_entries;
    /// Most runs of words are no term. This says so from the processor's cache.
    std::vector<bool> m_sieve = std::vector<bool>(std::size_t{1} << sieveBits);
    std::size_t m_mostTokens = 6;
    bool m_anyPunctuated = false;
};

/// Whether a range begins or ends inside a Chinese word.
bool cutsChineseWord(Tokens sentence, TokenRange range);

} // namespace tl
