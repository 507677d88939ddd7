#pragma once

#include "core/graph/graph.h"
#include "core/text/key_map.h"

#include <cmath>

namespace tl {

/// A place in a Vocabulary.
using TermId = int;
constexpr TermId unknownTerm = -1;

/// A term as it stands in a text.
struct TextTerm {
    enum class Kind : quint8 {
        /// The stem of a word, or one Chinese character.
        Word,
        /// Two neighbouring words, or a longer concept.
        Phrase,
        /// The first word as such. It usually says what the step does.
        Opening,
        /// A later word together with the first: "verify … route" differs from "delete … route".
        AfterOpening,
    };

    TermId id = unknownTerm;
    Kind kind = Kind::Word;
    /// The tokens that it covers; of AfterOpening, the later word.
    int first = 0;
    int count = 1;

    bool isWritten() const { return kind == Kind::Word || kind == Kind::Phrase; }
};

/// A word of the functions or steps, for completing and correcting what is typed.
struct KnownWord {
    /// Folded.
    QString spelling;
    QString stem;
    TermId term = unknownTerm;
};

/// How much a term tells, if `having` of `all` texts have it.
inline double inverseFrequency(int having, int all)
{
    return 1 + std::log((1.0 + all) / (1.0 + having));
}

/// Writers drop articles at will, so "delete the tunnel" has the terms of "delete tunnel".
bool isArticle(const Token& token);

/// Numbers the terms of a project's functions and steps. Every concept in force is a term.
class Vocabulary {
public:
    enum class Openings { Without, With };

    explicit Vocabulary(const Graph& graph);

    /// The text's terms in order, each once. New ones get a number.
    std::vector<TextTerm> add(QStringView text, Openings openings = Openings::Without);
    /// Call once, after the last add().
    void sortWords();

    /// As add() with openings, but a new term is `unknownTerm`.
    std::vector<TextTerm> find(QStringView text, Tokens tokens) const;
    TermId findStem(QStringView stem) const;
    TermId findKey(TermKey key) const { return m_terms.value(key, unknownTerm); }
    /// Hashes of the text's words and pairs of words, known or not; sorted, each once. `opening` gets the first word's.
    std::vector<TermKey> keysOf(QStringView text, TermKey* opening = nullptr) const;

    int size() const { return static_cast<int>(m_terms.size()); }
    std::optional<NodeId> conceptOf(TermId term) const;
    TermId termOf(NodeId conceptNode) const { return m_termOfConcept[conceptNode]; }

    /// The words whose spelling starts so, in order of spelling.
    std::span<const KnownWord> wordsStarting(QStringView beginning) const;
    /// One way in which the functions or steps write a word.
    QString spellingOf(TermId word) const { return m_spellingOfWord.value(word + 1); }
    /// The stem of a token of `text`.
    QString stemOf(QStringView text, const Token& token) const;

    /// A term's key is a hash of its stems run together, so "write back" and "writeback" are one term.
    struct Stem {
        TermKey key = 0;
        int length = 0;
        /// Its place in m_stems.
        int text = -1;
    };

    Stem lookUpStem(QStringView text, const Token& token) const;

private:
    Stem rememberStem(QStringView text, const Token& token);
    TermId number(TermKey key) { return m_terms.insert(key, size()); }
    template <typename Number>
    std::vector<TextTerm> termsOf(Tokens tokens, std::span<const Stem> stems, Openings openings, Number number) const;

    KeyMap<TermId> m_terms;
    /// By the tokens' own keys.
    KeyMap<Stem> m_stemOfLemma;
    KeyMap<TermId> m_termOfConceptKey;
    QStringList m_stems;
    int m_longestConcept = 1;
    std::vector<TermId> m_termOfConcept;
    /// The concepts' terms come first.
    std::vector<NodeId> m_conceptOfTerm;
    KeyMap<bool> m_spellingsSeen;
    KeyMap<QString> m_spellingOfWord;
    std::vector<KnownWord> m_words;
};

} // namespace tl
