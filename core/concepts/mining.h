#pragma once

#include "core/concepts/analysis.h"
#include "core/concepts/term_index.h"

namespace tl {

/// Flags as Repeated the tokens of each clause that stands earlier too, so that boilerplate counts once.
void markRepeatedClauses(std::span<Token> tokens);

/// The candidates of a parsed corpus whose repeated clauses are marked, in the order of sortCandidates().
Candidates mineCandidates(const Analysis& analysis, const Progress& progress);

/// Phrases by S_dp, then single words by frequency.
void sortCandidates(Candidates& candidates);

/// Counts the frequency, steps and functions of the candidates that `index` numbers. `visit` sees each occurrence.
void countOccurrences(const Analysis& analysis, const TermIndex& index, std::span<Candidate> candidates,
                      const std::function<void(const Sentence&, const TermIndex::Match&)>& visit = {});

} // namespace tl
