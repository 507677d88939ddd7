#include "core/recommend/vocabulary.h"

#include "core/text/words.h"

namespace tl {
namespace {

/// In tokens. A longer concept is matched by its words and their pairs.
constexpr int longestConceptTerm = 8;

/// The table of terms starts large enough for this many, so that it seldom has to grow.
constexpr int expectedTermsPerNode = 6;

QString freshStem(QStringView word)
{
    return stem(lemma(foldKey(word)));
}

/// Keeps the first of each known term. A concept that is spelt as one word may repeat that word's term.
void dropRepeats(std::vector<TextTerm>& terms)
{
    KeyMap<bool> seen(terms.size());
    std::erase_if(terms, [&](const TextTerm& term) { return term.id != unknownTerm && !seen.add(term.id + 1); });
}

} // namespace

bool isArticle(const Token& token)
{
    static const std::array articles = {termKey(u"the"), termKey(u"a"), termKey(u"an")};
    return token.is(Token::Stop) && std::ranges::count(articles, token.key) > 0;
}

Vocabulary::Vocabulary(const Graph& graph)
    : m_terms(graph.nodes().size() * expectedTermsPerNode), m_termOfConcept(graph.nodes().size(), unknownTerm)
{
    for (NodeId id = 0; id < std::ssize(graph.nodes()); ++id) {
        const Node& node = graph.node(id);
        if (node.kind != NodeKind::Concept)
            continue;
        const std::vector<Token> tokens = tokenize(node.name);
        TermKey key = 0;
        for (const Token& token : tokens) {
            const Stem next = rememberStem(node.name, token);
            key = extendKey(key, next.key, next.length);
        }
        const TermId term = number(key != 0 ? key : hashText(node.name));
        m_termOfConcept[id] = term;
        if (term == std::ssize(m_conceptOfTerm))
            m_conceptOfTerm.push_back(id);
        if (!tokens.empty())
            m_termOfConceptKey.insert(termKey(tokens), term);
        m_longestConcept = std::clamp(static_cast<int>(tokens.size()), m_longestConcept, longestConceptTerm);
    }
}

Vocabulary::Stem Vocabulary::lookUpStem(QStringView text, const Token& token) const
{
    if (token.is(Token::Han) || token.is(Token::Number))
        return {token.key, token.keyLength};
    if (const Stem* known = m_stemOfLemma.find(token.key))
        return *known;
    const QString fresh = freshStem(token.in(text));
    return {keyOfCharacters(fresh), static_cast<int>(fresh.size())};
}

Vocabulary::Stem Vocabulary::rememberStem(QStringView text, const Token& token)
{
    if (!token.is(Token::Han) && !token.is(Token::Number) && !m_stemOfLemma.find(token.key)) {
        const QString fresh = freshStem(token.in(text));
        m_stemOfLemma.insert(
            token.key, {keyOfCharacters(fresh), static_cast<int>(fresh.size()), static_cast<int>(m_stems.size())});
        m_stems.append(fresh);
    }
    return lookUpStem(text, token);
}

QString Vocabulary::stemOf(QStringView text, const Token& token) const
{
    const Stem* known = m_stemOfLemma.find(token.key);
    return known ? m_stems[known->text] : freshStem(token.in(text));
}

template <typename Number>
std::vector<TextTerm> Vocabulary::termsOf(Tokens tokens, std::span<const Stem> stems, Openings openings,
                                          Number number) const
{
    using enum TextTerm::Kind;
    std::vector<TextTerm> terms;
    terms.reserve(tokens.size() * 4);
    const int count = static_cast<int>(tokens.size());
    int previous = -1;
    int opening = -1;
    for (int at = 0; at < count; ++at) {
        if (!tokens[at].is(Token::Number) && !isArticle(tokens[at])) {
            const Stem& word = stems[at];
            terms.push_back({number(word.key), Word, at});
            if (previous >= 0)
                terms.push_back({number(extendKey(stems[previous].key, word.key, word.length)), Phrase, previous,
                                 at - previous + 1});
            // The complement sets these keys apart from those of the same words side by side.
            if (openings == Openings::With && opening < 0)
                terms.push_back({number(~word.key), Opening, opening = at});
            else if (openings == Openings::With && previous != opening)
                terms.push_back({number(extendKey(~stems[opening].key, word.key, word.length)), AfterOpening, at});
            previous = at;
        }
        TermKey key = 0;
        for (int last = at; last < std::min(count, at + m_longestConcept); ++last) {
            key = extendKey(key, tokens[last]);
            if (const TermId* term = m_termOfConceptKey.find(key))
                terms.push_back({*term, Phrase, at, last - at + 1});
        }
    }
    dropRepeats(terms);
    return terms;
}

std::vector<TextTerm> Vocabulary::add(QStringView text, Openings openings)
{
    const std::vector<Token> tokens = tokenize(text);
    std::vector<Stem> stems;
    stems.reserve(tokens.size());
    for (const Token& token : tokens) {
        const Stem word = stems.emplace_back(rememberStem(text, token));
        if (token.is(Token::Number) || !m_spellingsSeen.add(hashText(token.in(text))))
            continue;
        m_spellingOfWord.add(number(word.key) + 1, foldKey(token.in(text)));
        if (word.text >= 0)
            m_words.push_back({foldKey(token.in(text)), m_stems[word.text], number(word.key)});
    }
    return termsOf(tokens, stems, openings, [this](TermKey key) { return number(key); });
}

std::vector<TextTerm> Vocabulary::find(QStringView text, Tokens tokens) const
{
    std::vector<Stem> stems;
    stems.reserve(tokens.size());
    for (const Token& token : tokens)
        stems.push_back(lookUpStem(text, token));
    return termsOf(tokens, stems, Openings::With, [this](TermKey key) { return m_terms.value(key, unknownTerm); });
}

std::vector<TermKey> Vocabulary::keysOf(QStringView text, TermKey* opening) const
{
    std::vector<TermKey> keys;
    TermKey previous = 0;
    for (const Token& token : tokenize(text)) {
        if (token.is(Token::Number) || isArticle(token))
            continue;
        const Stem word = lookUpStem(text, token);
        keys.push_back(word.key);
        if (previous != 0)
            keys.push_back(extendKey(previous, word.key, word.length));
        previous = word.key;
    }
    if (opening)
        *opening = keys.empty() ? 0 : keys.front();
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

TermId Vocabulary::findStem(QStringView stem) const
{
    return m_terms.value(keyOfCharacters(stem), unknownTerm);
}

void Vocabulary::sortWords()
{
    std::ranges::sort(m_words, {}, &KnownWord::spelling);
    m_words.erase(std::ranges::unique(m_words, {}, &KnownWord::spelling).begin(), m_words.end());
}

std::optional<NodeId> Vocabulary::conceptOf(TermId term) const
{
    if (term == unknownTerm || term >= std::ssize(m_conceptOfTerm))
        return {};
    return m_conceptOfTerm[term];
}

std::span<const KnownWord> Vocabulary::wordsStarting(QStringView beginning) const
{
    const auto first =
        std::ranges::partition_point(m_words, [&](const KnownWord& word) { return word.spelling < beginning; });
    return {first, std::find_if(first, m_words.end(),
                                [&](const KnownWord& word) { return !word.spelling.startsWith(beginning); })};
}

} // namespace tl
