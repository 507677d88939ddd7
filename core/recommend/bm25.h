#pragma once

#include "core/recommend/project_index.h"

#include <map>
#include <unordered_map>

namespace tl {

/// Okapi BM25 over each function's qualified name and description.
struct Bm25 {
    explicit Bm25(const ProjectIndex& index);

    /// By keyword: the functions that have it, in order, and what it adds to the score of each.
    std::unordered_map<TermKey, std::vector<std::pair<int, double>>> scores;
};

/// How often the text has each content word and each pair of Chinese characters, by the vocabulary's keys.
std::map<TermKey, int> keywordsOf(const Vocabulary& vocabulary, const QString& text);

} // namespace tl
