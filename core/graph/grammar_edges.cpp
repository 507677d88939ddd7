#include "core/graph/grammar_edges.h"

#include "core/graph/node_index.h"
#include "core/text/words.h"

namespace tl {
namespace {

/// How many tokens before a noun may belong to the concept that it heads.
constexpr int longestModifiers = 6;

/// The sentences for which a team's own parser speaks.
KeyMap<bool> replacedSentences(const Analysis& analysis)
{
    KeyMap<bool> keys;
    for (std::size_t index = 0; index < analysis.passages.size(); ++index) {
        if (analysis.passages[index].kind != Passage::Kind::Parse)
            continue;
        for (const QStringView sentence : splitSentences(analysis.texts.at(index)))
            keys.add(termKey(sentence));
    }
    return keys;
}

class Extractor {
public:
    Extractor(const std::vector<Node>& nodes, const TermIndex& concepts)
        : m_concepts(concepts), m_narrowed(nodes.size())
    {
    }

    void read(Tokens tokens, std::span<const Arc> arcs, int sentence)
    {
        m_tokens = tokens;
        m_sentence = sentence;
        for (const Arc& arc : arcs) {
            if (arc.kind == Dependency::Definition)
                add(conceptAt(arc.head.first, arc.head.end()), conceptAt(arc.dependent.first, arc.dependent.end()),
                    RelationKind::Synonym, Rule::Definition);
            else if (arc.kind == Dependency::Dobj || arc.kind == Dependency::Nsubj)
                associate(arc);
            else
                narrow(arc);
        }
    }

    /// A term that no sentence took apart: an added one, an identifier, or what the dictionary holds for one word.
    void readTerm(NodeId id, const QString& term)
    {
        if (m_narrowed[id])
            return;
        std::vector<Token> tokens = tokenize(term);
        if (tokens.size() < 2 || std::ranges::any_of(tokens, [](const Token& token) { return token.is(Token::Stop); }))
            return;
        for (Token& token : tokens)
            token.flags &= ~Token::InsideWord;
        m_tokens = tokens;
        m_sentence = -1;
        // Two characters seldom mean a kind of their second: 发表 is no 表.
        const int end = static_cast<int>(tokens.size());
        const int shortest = tokens.back().is(Token::Han) ? 2 : 1;
        const int first = tokens.front().is(Token::Han) ? 2 : 1;
        add(id, longestConcept(first, end, shortest), RelationKind::Hyponym, Rule::Compound);
    }

    std::vector<Edge> takeEdges() { return std::move(m_edges); }

private:
    NodeId conceptAt(int first, int end) const
    {
        return m_concepts.find(termKey(m_tokens.subspan(first, end - first)));
    }

    /// The longest concept that ends at `end`, begins at a word from `first` on, and has `shortest` tokens.
    NodeId longestConcept(int first, int end, int shortest = 1) const
    {
        for (; first + shortest <= end; ++first) {
            const Token& token = m_tokens[first];
            if (token.is(Token::Stop) || (token.is(Token::Han) && token.is(Token::InsideWord)))
                continue;
            if (const NodeId id = conceptAt(first, end); id >= 0)
                return id;
        }
        return -1;
    }

    void add(NodeId source, NodeId target, RelationKind kind, Rule rule)
    {
        if (source >= 0 && target >= 0 &&
            m_seen.add(pairKey(source, target) ^ (static_cast<std::uint64_t>(kind) << 60)))
            m_edges.push_back({source, target, kind, rule, m_sentence});
    }

    /// The verb goes with the noun itself, and with the longest concept that the noun heads.
    void associate(const Arc& arc)
    {
        NodeId verb = conceptAt(arc.head.first, arc.head.end());
        if (verb < 0 && !m_tokens[arc.head.first].is(Token::Han))
            verb = conceptAt(arc.head.first, arc.head.first + 1);
        if (verb < 0)
            return;
        int first = arc.dependent.first;
        while (first > 0 && arc.dependent.first - first < longestModifiers && first != arc.head.end() &&
               !m_tokens[first].is(Token::StartsClause) && !m_tokens[first - 1].is(Token::Verbal))
            --first;
        const NodeId noun = longestConcept(arc.dependent.first, arc.dependent.end());
        const NodeId phrase = first < arc.dependent.first ? longestConcept(first, arc.dependent.end()) : -1;
        for (const NodeId argument : {noun, phrase}) {
            if (arc.kind == Dependency::Dobj)
                add(verb, argument, RelationKind::Association, Rule::Dobj);
            else
                add(argument, verb, RelationKind::Association, Rule::Nsubj);
        }
    }

    /// Each concept that begins with the modifier is a kind of the longest concept that it ends with.
    void narrow(const Arc& arc)
    {
        const Rule rule = arc.kind == Dependency::Amod ? Rule::Amod : Rule::Compound;
        const int last = std::min(arc.head.end(), arc.dependent.end() + longestModifiers);
        for (int end = arc.dependent.end() + 1; end <= last; ++end) {
            const NodeId phrase = conceptAt(arc.dependent.first, end);
            if (phrase < 0 || m_narrowed[phrase] ||
                cutsChineseWord(m_tokens, {arc.dependent.first, static_cast<std::uint16_t>(end - arc.dependent.first)}))
                continue;
            m_narrowed[phrase] = true;
            add(phrase, longestConcept(arc.dependent.end(), end), RelationKind::Hyponym, rule);
        }
        // A modifier that stands apart from its head: "static and dynamic routes".
        if (arc.dependent.end() < arc.head.first) {
            TermKey key = termKey(arc.dependent.of(m_tokens));
            for (const Token& token : arc.head.of(m_tokens))
                key = extendKey(key, token);
            add(m_concepts.find(key), conceptAt(arc.head.first, arc.head.end()), RelationKind::Hyponym, rule);
        }
    }

    const TermIndex& m_concepts;
    /// By node: a sentence has shown what it is a kind of.
    std::vector<bool> m_narrowed;
    KeyMap<bool> m_seen;
    std::vector<Edge> m_edges;
    Tokens m_tokens;
    int m_sentence = -1;
};

TermIndex reviewedChineseTerms(const std::vector<Node>& nodes)
{
    TermIndex terms;
    for (const Node& node : nodes) {
        if (node.kind == NodeKind::Concept && !node.provisional && hasHan(node.name))
            terms.add(0, node.key, node.name, true);
    }
    return terms;
}

/// The concepts of a sentence that the dictionary's cut runs through.
std::vector<TokenRange> brokenTerms(Tokens tokens, const TermIndex& reviewed, const TermIndex& concepts)
{
    std::vector<TokenRange> terms;
    const auto isBroken = [&](const TermIndex::Match& match) { return cutsChineseWord(tokens, match.range); };
    if (reviewed.isEmpty() || std::ranges::none_of(tokens, [](const Token& token) { return token.is(Token::Han); }) ||
        std::ranges::none_of(reviewed.occurrences(tokens), isBroken))
        return terms;
    for (const TermIndex::Match& match : concepts.longest(tokens)) {
        if (isBroken(match))
            terms.push_back(match.range);
    }
    return terms;
}

} // namespace

std::vector<Edge> grammarEdges(const Analysis& analysis, const std::vector<Node>& nodes, const TermIndex& concepts)
{
    const KeyMap<bool> replaced = replacedSentences(analysis);
    const TermIndex reviewed = reviewedChineseTerms(nodes);
    Extractor extractor(nodes, concepts);
    for (int place = 0; place < std::ssize(analysis.sentences); ++place) {
        const Sentence& sentence = analysis.sentences[place];
        const Tokens tokens = analysis.tokensOf(sentence);
        const bool ours = analysis.passageOf(sentence).kind != Passage::Kind::Parse;
        if (ours && replaced.size() > 0 && replaced.find(termKey(tokens)))
            continue;
        if (const auto terms = brokenTerms(tokens, reviewed, concepts); ours && !terms.empty()) {
            std::vector<Token> recut(tokens.begin(), tokens.end());
            const std::vector<Arc> arcs = parseSentence(analysis.textOf(sentence), recut, terms);
            extractor.read(recut, arcs, place);
        } else {
            extractor.read(tokens, analysis.arcsOf(sentence), place);
        }
    }
    for (NodeId id = 0; id < std::ssize(nodes); ++id) {
        const Node& node = nodes[id];
        if (node.kind == NodeKind::Concept && (node.frequency == 0 || hasHan(node.name)))
            extractor.readTerm(id, node.name);
    }
    return extractor.takeEdges();
}

} // namespace tl
