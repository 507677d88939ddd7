#pragma once

#include "core/corpus/corpus.h"
#include "core/recommend/vocabulary.h"

namespace tl {

/// A term that was rewritten as its synonym.
struct Rewording {
    NodeId written = 0;
    NodeId standard = 0;
    /// Where the standard term stands in the new text.
    qsizetype start = 0;
    qsizetype length = 0;
};

/// The synonyms that an expert or the project's glossary gave. One term of each group is its standard, and every text
/// is read with that in place of the others, so no signal can tell them apart.
class Synonyms {
public:
    /// The vocabulary outlives it.
    Synonyms(const Corpus& corpus, const Graph& graph, const Vocabulary& vocabulary);

    /// The text with standard terms, longest match first.
    QString reworded(const QString& text, std::vector<Rewording>* changes = nullptr) const;
    NodeId standardOf(NodeId node) const { return m_standards.value(node + 1, node); }

private:
    struct Match {
        NodeId node = 0;
        qsizetype start = 0;
        qsizetype end = 0;
    };

    void add(NodeId node, const QString& spelling);
    std::vector<Match> matchesIn(const QString& text, bool mayBeWhole) const;
    QString replaced(const QString& text, std::span<const Match> matches, std::vector<Rewording>* changes) const;
    void chooseStandards(const Corpus& corpus, const Graph& graph, const std::vector<std::vector<NodeId>>& groups);

    const Vocabulary& m_vocabulary;
    /// By the key of a term's stems.
    KeyMap<NodeId> m_members;
    /// Both by node + 1.
    KeyMap<NodeId> m_standards;
    KeyMap<QString> m_spellings;
    std::size_t m_mostTokens = 0;
};

} // namespace tl
