#pragma once

#include "core/recommend/step_index.h"

namespace tl {

/// What a term says for one function.
struct TermVote {
    int function = 0;
    /// The root of the share of past steps with the term that used the function.
    float usage = 0;
    /// Fitted so that a step's votes add up to 1 for the functions that it used and to 0 for the others.
    /// It is negative where the term speaks against the function, given the words that it comes with.
    float learned = 0;
};

/// Only the first of a term's votes, those for its most used functions, are learned.
template <typename Vote>
std::span<Vote> learnedOf(std::span<Vote> votes)
{
    constexpr std::size_t mostLearned = 32;
    return votes.first(std::min(votes.size(), mostLearned));
}

struct Votes {
    /// By term, each row by falling usage.
    Ragged<TermVote> byTerm;
    /// What was learned, for a later call's `saved`. It is empty if nothing had to be learned.
    QByteArray toSave;
};

/// If `saved` was learned from the same history, its votes are taken, and the result is the same.
Votes learnVotes(const StepIndex& steps, int functionCount, const QByteArray& saved);

/// A term's length in the vector that `learned` applies to, which is then scaled to length 1.
inline double voteScale(double idf)
{
    return std::sqrt(idf);
}

} // namespace tl
