#pragma once

#include "core/recommend/project_index.h"

#include <map>
#include <unordered_map>

namespace tl {

/// A word or a concept, and the company that it keeps in some texts.
struct TermUsage {
    /// Its shortest spelling there.
    QString spelling;
    int tokens = 1;
    bool isChinese = false;
    /// The steps and functions that have it, each once.
    std::vector<NodeId> texts;
    /// For each occurrence, the keys of the words before and after it.
    std::vector<std::pair<TermKey, TermKey>> neighbours;
};

/// By the vocabulary's key.
using TermUsages = std::map<TermKey, TermUsage>;

/// Adds the content words and the concepts of a node's text, with standard terms for their synonyms.
void addUsages(const ProjectIndex& index, NodeId node, const QString& text, TermUsages& usages);

/// Compares terms by the words that stand directly before and after them.
class CompanyIndex {
public:
    explicit CompanyIndex(const TermUsages& known);

    /// The cosine with each known term, less where they share few neighbouring words: one alone counts nothing.
    /// A neighbour among `guesses` is read as its guess.
    std::map<TermKey, double> likenessTo(const TermUsage& usage, const std::map<TermKey, TermKey>& guesses) const;

private:
    std::map<TermKey, double> vectorOf(const TermUsage& usage, const std::map<TermKey, TermKey>& guesses) const;

    double m_terms = 0;
    /// By a neighbour's key, which is complemented for one that follows.
    std::unordered_map<TermKey, int> m_having;
    std::unordered_map<TermKey, std::vector<std::pair<TermKey, double>>> m_postings;
};

} // namespace tl
