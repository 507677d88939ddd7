#pragma once

#include "core/learn/classifier.h"

namespace tl {

struct EnsembleOptions {
    /// The paper's K: how many negative rows are held out and judged at a time. Fewer in a tiny matrix.
    int chunk = 10;
    /// The paper's p: into how many parts the other negative rows are split, with one model for each.
    int parts = 3;
    std::uint64_t seed = 0;
    /// 0: one a core. The result does not depend on it.
    int threads = 0;
};

struct EnsembleVotes {
    /// For each row, how many models called it positive. 0 for the rows that are labelled so.
    std::vector<int> votes;
    /// How many models judged each negative row: `parts`, or 0 where there was too little to learn from, that is,
    /// no positive row or no more negative rows than parts.
    int voters = 0;

    /// Whether at least half of the models called the row positive.
    bool carried(std::size_t row) const { return voters > 0 && 2 * votes[row] >= voters; }
};

/// Finds the negative rows that look positive, by Algorithm 1 of Dass, Xue and Siami Namin: each is judged by
/// models that learned from all positive rows and a part of the other negative ones.
EnsembleVotes voteOnNegatives(const Labels& labels, const Classifier& classify, const EnsembleOptions& options = {},
                              const Progress& progress = {});

} // namespace tl
