#include "core/recommend/parsed_query.h"

#include "core/recommend/spelling.h"

namespace tl {
namespace {

constexpr int shortestAbbreviation = 3;
/// A concept that more steps and functions have than this needs no help from its relatives.
constexpr int thinEvidence = 3;
/// What a term that query expansion adds counts, beside the word that it comes from.
constexpr double usualSynonymStrength = 0.5;
constexpr double relativeStrength = 0.5;
constexpr double abbreviationStrength = 0.4;
constexpr float trustInOtherVerb = 0.4F;

bool isLatinWord(const Token& token)
{
    return !token.is(Token::Han) && !token.is(Token::Number) && !token.is(Token::Stop);
}

class QueryReader {
public:
    QueryReader(const ProjectIndex& index, const QString& step) : m_index(index)
    {
        take(index.synonyms.reworded(step, &m_query.rewordings));
        for (Rewording& rewording : m_query.rewordings) {
            const int first = tokensBefore(rewording.start);
            rewording.length = tokensBefore(rewording.start + rewording.length) - first;
            rewording.start = first;
        }
        if (const QString corrected = correct(); !m_query.corrections.empty())
            take(index.synonyms.reworded(corrected));
        // The concepts are those that were written.
        if (!m_query.rewordings.empty()) {
            QString written = step;
            for (const Correction& correction : m_query.corrections)
                written.replace(correction.typed, correction.meant);
            m_query.concepts = index.graph.link(written).concepts;
        }
    }

    ParsedQuery read()
    {
        for (const TextTerm& term : m_found)
            add({term, QueryTerm::Source::Own, unknownTerm, 1, isTelling(term)});
        for (const TextTerm& term : m_found) {
            if (const auto node = m_index.vocabulary.conceptOf(term.id); node && term.isWritten())
                addRelatives(term, *node);
            if (term.kind == TextTerm::Kind::Word && isLatinWord(m_query.tokens[term.first]))
                addAbbreviations(term);
        }
        listUnknownWords();
        return std::move(m_query);
    }

private:
    int tokensBefore(qsizetype position) const
    {
        return static_cast<int>(std::ranges::lower_bound(m_query.tokens, position, {}, &Token::start) -
                                m_query.tokens.begin());
    }

    TermId termOf(NodeId node) const { return m_index.vocabulary.termOf(m_index.synonyms.standardOf(node)); }

    void take(const QString& text)
    {
        m_query.text = text;
        m_query.tokens = tokenize(text);
        m_found = m_index.vocabulary.find(text, m_query.tokens);
        const LinkedText linked = m_index.graph.link(text);
        m_query.concepts = linked.concepts;
        // The graph knows spellings and glossary words that no text of the project has.
        for (const Mention& mention : linked.mentions) {
            const TermId id = termOf(mention.node);
            if (std::ranges::find(m_found, id, &TextTerm::id) != m_found.end())
                continue;
            const int first = tokensBefore(mention.start);
            if (const int count = tokensBefore(mention.start + mention.length) - first; count > 0)
                m_found.push_back({id, count == 1 ? TextTerm::Kind::Word : TextTerm::Kind::Phrase, first, count});
        }
    }

    /// Flags each token that is, or repeats, one which a term that `counts` covers.
    template <typename Counts>
    std::vector<bool> coveredBy(const auto& terms, Counts counts) const
    {
        KeyMap<bool> keys(m_query.tokens.size());
        for (const auto& term : terms) {
            for (int at = 0; at < term.count && counts(term); ++at)
                keys.add(m_query.tokens[term.first + at].key);
        }
        std::vector<bool> covered;
        covered.reserve(m_query.tokens.size());
        for (const Token& token : m_query.tokens)
            covered.push_back(keys.find(token.key) != nullptr);
        return covered;
    }

    QString correct()
    {
        const std::vector<bool> known = coveredBy(m_found, [](const TextTerm& term) { return term.id != unknownTerm; });
        QString text = m_query.text;
        for (auto at = std::ssize(known) - 1; at >= 0; --at) {
            const Token& token = m_query.tokens[at];
            const QStringView typed = token.in(m_query.text);
            if (known[at] || !isLatinWord(token) ||
                m_index.vocabulary.findStem(m_index.vocabulary.stemOf(m_query.text, token)) != unknownTerm)
                continue;
            if (const QString meant = meantWord(m_index, typed, token.end() == m_query.text.size()); !meant.isEmpty()) {
                text.replace(token.start, token.length, meant);
                m_query.corrections.insert(m_query.corrections.begin(), {typed.toString(), meant});
            }
        }
        return text;
    }

    bool isTelling(const TextTerm& term) const
    {
        const Tokens all = m_query.tokens;
        const Tokens own = all.subspan(term.first, term.count);
        if (m_index.vocabulary.conceptOf(term.id) || std::ranges::any_of(own, isLatinWord))
            return true;
        const auto isHanAt = [&](int at) { return at >= 0 && at < std::ssize(all) && all[at].is(Token::Han); };
        const bool standsAlone = term.count == 1 && !isHanAt(term.first - 1) && !isHanAt(term.first + 1);
        return isHanAt(term.first) && (standsAlone || (term.count > 1 && isHanAt(term.first + 1)));
    }

    void add(const QueryTerm& term)
    {
        if (m_index.usesOf(term.id) > 0 && m_added.add(term.id + 1))
            m_query.terms.push_back(term);
    }

    void addExpansion(const TextTerm& origin, TermId id, QueryTerm::Source source, double strength, bool isTelling)
    {
        add({{id, origin.kind, origin.first, origin.count}, source, origin.id, strength, isTelling});
    }

    void addRelatives(const TextTerm& origin, NodeId node)
    {
        using enum QueryTerm::Source;
        const Graph& graph = m_index.graph;
        const auto relatives = graph.neighbours(node, NodeKind::Concept);
        const bool isThin = m_index.usesOf(origin.id) <= thinEvidence;
        for (const Neighbour& relative : relatives) {
            if (relative.kind == RelationKind::Synonym) {
                const bool isUsual = graph.edges()[relative.edge].rule == Rule::BuiltInGlossary;
                addExpansion(origin, termOf(relative.node), isUsual ? UsualSynonym : Synonym,
                             isUsual ? usualSynonymStrength : 1, true);
            } else if (isThin) {
                addExpansion(origin, termOf(relative.node), Relative,
                             relativeStrength * relative.weight() / std::sqrt(relatives.size()), true);
            }
        }
    }

    void addAbbreviations(const TextTerm& origin)
    {
        const Vocabulary& vocabulary = m_index.vocabulary;
        const QString stem = vocabulary.stemOf(m_query.text, m_query.tokens[origin.first]);
        if (stem.size() < shortestAbbreviation)
            return;
        const auto offer = [&](TermId id, qsizetype shared) {
            if (m_index.functions.matches.lengthOf(id) > 0)
                addExpansion(origin, id, QueryTerm::Source::Abbreviation, abbreviationStrength,
                             shared > shortestAbbreviation);
        };
        for (qsizetype length = shortestAbbreviation; length < stem.size(); ++length)
            offer(vocabulary.findStem(QStringView(stem).first(length)), length);
        for (const KnownWord& longer : vocabulary.wordsStarting(stem))
            offer(longer.term, stem.size());
    }

    /// Neighbouring Chinese characters are given as one word.
    void listUnknownWords()
    {
        const std::vector<bool> known = coveredBy(m_query.terms, [](const QueryTerm& term) { return term.isTelling; });
        const Tokens tokens = m_query.tokens;
        for (std::size_t at = 0, end = 1; at < tokens.size(); at = end++) {
            const bool isHan = tokens[at].is(Token::Han);
            if (known[at] || !(isHan || isLatinWord(tokens[at])))
                continue;
            while (isHan && end < tokens.size() && !known[end] && tokens[end].is(Token::Han) &&
                   !tokens[end].is(Token::StartsClause))
                ++end;
            m_query.unknownWords.append(textOf(tokens.subspan(at, end - at), m_query.text).toString());
        }
        m_query.unknownWords.removeDuplicates();
        double words = 0;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].is(Token::Han) || isLatinWord(tokens[at])) {
                ++words;
                m_query.knownShare += known[at] ? 1 : 0;
            }
        }
        m_query.knownShare /= std::max(words, 1.0);
    }

    const ProjectIndex& m_index;
    ParsedQuery m_query;
    std::vector<TextTerm> m_found;
    KeyMap<bool> m_added{64};
};

/// Whether another function has this one's name, but for starting with `verb`.
bool hasCounterpartWith(const FunctionIndex& functions, int function, TermId verb)
{
    const std::span<const TermId> words = functions.nameWords[function];
    if (words.empty() || words.front() == verb)
        return false;
    return std::ranges::any_of(functions.matches[verb], [&](const FieldMatch& match) {
        if (match.field != FunctionField::Name || functions.owners[match.function] != functions.owners[function])
            return false;
        const std::span<const TermId> other = functions.nameWords[match.function];
        return !other.empty() && other.front() == verb && std::ranges::equal(other.subspan(1), words.subspan(1));
    });
}

void compareWithQuery(const ProjectIndex& index, ParsedQuery& query)
{
    std::vector<std::vector<TermKey>> keys;
    keys.reserve(query.earlier.size() + 1);
    TermKey ownOpening = 0;
    const std::vector<TermKey> own = index.vocabulary.keysOf(query.text, &ownOpening);
    const TermId ownVerb = index.vocabulary.findKey(ownOpening);
    for (EarlierStep& step : query.earlier) {
        TermKey opening = 0;
        keys.push_back(index.vocabulary.keysOf(index.synonyms.reworded(step.text), &opening));
        step.opensAlike = opening == ownOpening;
        const auto hasCounterpart = [&](int function) {
            return hasCounterpartWith(index.functions, function, ownVerb);
        };
        if (!step.opensAlike && std::ranges::any_of(step.functions, hasCounterpart))
            step.trust = trustInOtherVerb;
    }
    keys.push_back(own);
    KeyMap<int> having(keys.size() * own.size());
    std::vector<double> squaredIdfs = {0};
    for (const std::vector<TermKey>& ofStep : keys) {
        for (const TermKey key : ofStep)
            ++having.insert(key);
        squaredIdfs.push_back(
            std::pow(inverseFrequency(static_cast<int>(squaredIdfs.size()), static_cast<int>(keys.size())), 2));
    }
    const auto squaresOf = [&](const std::vector<TermKey>& some) {
        double sum = 0;
        for (const TermKey key : some)
            sum += squaredIdfs[having.value(key)];
        return sum;
    };
    const double ownSquares = squaresOf(own);
    std::vector<TermKey> shared;
    for (std::size_t at = 0; at < query.earlier.size(); ++at) {
        shared.clear();
        std::ranges::set_intersection(own, keys[at], std::back_inserter(shared));
        if (!shared.empty())
            query.earlier[at].likeness =
                static_cast<float>(squaresOf(shared) / std::sqrt(ownSquares * squaresOf(keys[at])));
    }
}

std::vector<EarlierStep> earlierStepsOf(const ProjectIndex& index, const Query& query)
{
    std::vector<EarlierStep> earlier;
    for (const CaseStep& step : std::span(query.previous).last(std::min(query.previous.size(), stepsRemembered))) {
        const QString& ownCase = query.testCase.contains(u"::") ? query.testCase : query.previous.back().testCase;
        EarlierStep read = {
            step.text, {}, hashText(step.testCase), step.testCase.isEmpty() || step.testCase == ownCase};
        for (const QString& name : step.functions) {
            const int function = index.functions.placeOf.value(name, -1);
            if (function >= 0 && std::ranges::count(read.functions, function) == 0)
                read.functions.push_back(function);
        }
        if (!read.functions.empty())
            earlier.push_back(std::move(read));
    }
    return earlier;
}

} // namespace

std::vector<float> likenessOfSteps(const ProjectIndex& index, const ParsedQuery& query)
{
    std::vector<std::pair<TermId, double>> own;
    for (const QueryTerm& term : query.terms) {
        if (term.source == QueryTerm::Source::Own && term.isWritten())
            own.emplace_back(term.id, 1);
    }
    return index.steps.likenessTo(own);
}

ParsedQuery parseQuery(const ProjectIndex& index, const Query& query)
{
    ParsedQuery parsed = QueryReader(index, query.step).read();
    parsed.testCase = query.testCase;
    parsed.earlier = earlierStepsOf(index, query);
    if (!parsed.earlier.empty())
        compareWithQuery(index, parsed);
    return parsed;
}

} // namespace tl
