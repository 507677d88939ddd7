#include "core/concepts/mining.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/concepts/phrase_counts.h"
#include "core/concepts/specificity.h"
#include "core/text/chinese_words.h"
#include "core/text/english_words.h"
#include "core/text/lexicon.h"
#include "core/text/words.h"

#include <cmath>

namespace tl {
namespace {

// The cut above which a pending candidate is in force.
constexpr double leastMi = 3;
constexpr double leastEntropy = 1;
constexpr int mostProvisionalPhrases = 3000;
constexpr int leastWordFrequency = 3;

/// A phrase is listed if at least one in so many of its occurrences is a noun phrase.
constexpr int nominalOneIn = 3;

/// How often a phrase must occur in a corpus of so many tokens.
int leastFrequency(std::size_t tokens)
{
    return tokens >= 20000 ? 5 : tokens >= 2000 ? 3 : 2;
}

struct Spelled {
    QStringView text;
    Tokens tokens;
    int count = 0;
    /// Whether it has stood as a word, and not only inside a name such as PostgreSQL.
    bool isWord = false;
};

/// What the corpus shows of one term.
struct Evidence {
    /// Commonest first.
    std::vector<Spelled> spellings;
    /// The neighbouring tokens' keys, and 0 for a clause boundary.
    std::vector<TermKey> left;
    std::vector<TermKey> right;
    int nominal = 0;
    /// A definition or the built-in glossary names it, so one occurrence is enough.
    bool vouched = false;

    void spell(QStringView text, Tokens tokens, bool isWord)
    {
        auto spelling = std::ranges::find(spellings, text, &Spelled::text);
        if (spelling == spellings.end())
            spelling = spellings.insert(spelling, {text, tokens});
        ++spelling->count;
        spelling->isWord |= isWord;
        const auto rank = [](const Spelled& s) {
            return std::tuple(s.isWord, s.count, -s.text.size(), s.text.front().isLower());
        };
        for (; spelling != spellings.begin() && rank(*spelling) > rank(*(spelling - 1)); --spelling)
            std::iter_swap(spelling, spelling - 1);
    }

    /// The shortest of the common ones: "route" rather than "routes" or "routing".
    const Spelled& plainSpelling() const
    {
        constexpr int commonOneIn = 3;
        return *std::ranges::min_element(spellings, {}, [this](const Spelled& spelling) {
            return std::tuple(!spelling.isWord, spelling.count * commonOneIn < spellings.front().count,
                              spelling.tokens.size() != spellings.front().tokens.size(), spelling.text.size());
        });
    }
};

int wordCount(Tokens tokens)
{
    return static_cast<int>(std::ranges::count_if(
        tokens, [](const Token& token) { return !(token.is(Token::Han) && token.is(Token::InsideWord)); }));
}

bool isWholeWords(Tokens tokens, std::size_t first, std::size_t count)
{
    return !tokens[first].is(Token::InsideWord) &&
           (first + count == tokens.size() || !tokens[first + count].is(Token::InsideWord));
}

bool isNominal(Tokens tokens)
{
    return std::ranges::none_of(tokens, [](const Token& token) { return token.is(Token::Verbal); });
}

/// The characters of a technical noun form a phrase. Those of a verb or an everyday word hold together in any text,
/// which says nothing of the domain, so these are listed with the single words.
bool isChineseTerm(Tokens word)
{
    constexpr quint32 general = ChineseWord::Verb | ChineseWord::Reporting | ChineseWord::Adjective |
                                ChineseWord::Result | ChineseWord::Everyday;
    return word.front().is(Token::Han) && (chineseClasses(termKey(word)) & general) == 0;
}

bool cutsCamelCase(Tokens term, QStringView text)
{
    const auto isLatinAt = [&](qsizetype at) {
        return at >= 0 && at < text.size() && text[at].isLetter() && !isHan(text[at].unicode());
    };
    return (!term.front().is(Token::Han) && isLatinAt(qsizetype{term.front().start} - 1)) ||
           (!term.back().is(Token::Han) && isLatinAt(term.back().end()));
}

bool isKnownWord(QStringView word)
{
    const bool isAcronym = std::ranges::none_of(word, [](QChar c) { return c.isLower(); });
    return isAcronym || isInDictionary(foldKey(word));
}

bool mayBeEdge(const Token& token)
{
    return !token.is(Token::Stop) && !token.is(Token::Number) && (token.is(Token::Han) || token.keyLength > 1);
}

/// Each clause boundary counts as a neighbour never seen before.
double entropyOf(std::vector<TermKey>& neighbours)
{
    std::ranges::sort(neighbours);
    double entropy = 0;
    for (auto first = neighbours.begin(); first != neighbours.end();) {
        const auto end = *first == 0 ? first + 1 : std::upper_bound(first, neighbours.end(), *first);
        const double share = static_cast<double>(end - first) / static_cast<double>(neighbours.size());
        entropy += share * std::log2(1 / share);
        first = end;
    }
    return entropy;
}

class Miner {
public:
    explicit Miner(const Analysis& analysis) : m_analysis(analysis), m_least(leastFrequency(analysis.tokens.size())) {}

    Candidates run(const Progress& progress)
    {
        progress.report(Tr::tr("Finding concepts"), 0, 2);
        seedDefinitions();
        const PhraseCounts counts(m_analysis.tokens, m_least, progress,
                                  [this](std::uint32_t first, int count, TermKey key) { consider(first, count, key); });
        for (const GlossaryGroup& group : builtInGlossary()) {
            for (const auto& [term, key] : group) {
                if (const int seed = m_index.find(key); seed >= 0)
                    m_evidence[seed].vouched = true;
            }
        }
        progress.report(Tr::tr("Finding concepts"), 1, 2);
        countOccurrences(m_analysis, m_index, m_seeds, [&](const Sentence& sentence, const TermIndex::Match& match) {
            progress.check();
            observe(sentence, match);
        });
        std::vector<char> isCandidate(m_seeds.size());
        parallelFor(m_seeds.size(), [&](std::size_t seed) {
            Evidence evidence = std::move(m_evidence[seed]);
            isCandidate[seed] = complete(m_seeds[seed], evidence, counts);
        });
        Candidates candidates;
        for (std::size_t seed = 0; seed < m_seeds.size(); ++seed) {
            if (isCandidate[seed])
                candidates.push_back(std::move(m_seeds[seed]));
        }
        sortCandidates(candidates);
        applyPhraseCut(candidates);
        return candidates;
    }

private:
    int seed(TermKey key, QStringView spelling)
    {
        if (m_index.find(key) < 0) {
            m_index.add(static_cast<int>(m_seeds.size()), key, spelling, false);
            m_seeds.push_back({{}, key});
            m_evidence.emplace_back();
        }
        return m_index.find(key);
    }

    void seedDefinitions()
    {
        for (const Sentence& sentence : m_analysis.sentences) {
            for (const Arc& arc : m_analysis.arcsOf(sentence)) {
                if (arc.kind != Dependency::Definition)
                    continue;
                for (const TokenRange range : {arc.head, arc.dependent}) {
                    const Tokens term = range.of(m_analysis.tokensOf(sentence));
                    if (const int index = seed(termKey(term), textOf(term, m_analysis.textOf(sentence))); index >= 0)
                        m_evidence[index].vouched = true;
                }
            }
        }
    }

    void consider(std::uint32_t first, int count, TermKey key)
    {
        const Tokens term = Tokens(m_analysis.tokens).subspan(first, count);
        if (!mayBeEdge(term.front()) || !mayBeEdge(term.back()) || !isWholeWords(m_analysis.tokens, first, count) ||
            (wordCount(term) > 1 && !isNominal(term)) || m_index.find(key) >= 0)
            return;
        const Sentence& sentence =
            *(std::ranges::upper_bound(m_analysis.sentences, first, {}, &Sentence::firstToken) - 1);
        seed(key, textOf(term, m_analysis.textOf(sentence)));
    }

    void observe(const Sentence& sentence, const TermIndex::Match& match)
    {
        const Tokens tokens = m_analysis.tokensOf(sentence);
        const Tokens term = match.range.of(tokens);
        if (term.front().is(Token::Repeated))
            return;
        Evidence& evidence = m_evidence[match.term];
        const QStringView text = m_analysis.textOf(sentence);
        evidence.spell(textOf(term, text), term, !cutsCamelCase(term, text));
        evidence.nominal += isNominal(term) && isWholeWords(tokens, match.range.first, match.range.count);
        const std::size_t end = match.range.end();
        evidence.left.push_back(term.front().is(Token::StartsClause) ? 0 : tokens[match.range.first - 1].key);
        evidence.right.push_back(end == tokens.size() || tokens[end].is(Token::StartsClause) ? 0 : tokens[end].key);
    }

    /// Fills in the measures, and says whether the term is a candidate.
    bool complete(Candidate& candidate, Evidence& evidence, const PhraseCounts& counts) const
    {
        if (candidate.frequency == 0)
            return false;
        const Spelled& plain = evidence.plainSpelling();
        // "route" is a word even if only addRoute has it, but "Postgre" is none.
        if (!plain.isWord && plain.tokens.size() == 1 && !isKnownWord(plain.text))
            return false;
        const bool frequent = candidate.frequency >= m_least;
        const bool nominal = evidence.nominal * nominalOneIn >= candidate.frequency;
        const bool oneWord = wordCount(plain.tokens) == 1;
        const bool wordInForce = oneWord && std::max(candidate.frequency, candidate.usefulness()) >= leastWordFrequency;
        if (!evidence.vouched && !wordInForce && !(frequent && (oneWord || nominal)))
            return false;
        candidate.term = plain.text.toString().simplified();
        candidate.provisional = evidence.vouched || wordInForce;
        candidate.entropy = std::min(entropyOf(evidence.left), entropyOf(evidence.right));
        candidate.length = oneWord && !(frequent && nominal && isChineseTerm(plain.tokens))
                               ? 1
                               : static_cast<int>(plain.tokens.size());
        if (candidate.isPhrase() && frequent)
            candidate.mi = counts.mutualInformation(plain.tokens, candidate.frequency);
        candidate.specificity = specificityOf(candidate, plain.tokens, evidence.nominal);
        return true;
    }

    static void applyPhraseCut(Candidates& candidates)
    {
        int left = mostProvisionalPhrases;
        for (Candidate& candidate : candidates) {
            if (candidate.mi >= leastMi && candidate.entropy >= leastEntropy && left-- > 0)
                candidate.provisional = true;
        }
    }

    const Analysis& m_analysis;
    int m_least;
    TermIndex m_index;
    Candidates m_seeds;
    std::vector<Evidence> m_evidence;
};

} // namespace

Candidates mineCandidates(const Analysis& analysis, const Progress& progress)
{
    return Miner(analysis).run(progress);
}

} // namespace tl
