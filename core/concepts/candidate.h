#pragma once

#include "core/concepts/review.h"
#include "core/text/tokens.h"

namespace tl {

/// A term that may be a concept, with all its inflections and spelling variants.
struct Candidate {
    /// Its commonest real spelling, or the one in which it was added.
    QString term;
    TermKey key = 0;
    /// In bits. A single word has no MI, and so a score of 0.
    double mi = 0;
    double entropy = 0;
    /// Its occurrences, with a repeated clause counted once.
    int frequency = 0;
    /// In words.
    int length = 1;
    /// How many distinct steps, and how many functions, name it.
    int steps = 0;
    int functions = 0;
    TermState state = TermState::Pending;
    /// Pending, and in force until an expert decides.
    bool provisional = false;
    /// How much it is a word of the domain: 0 for a verb or a label such as R1, and most for a firm phrase.
    double specificity = 1;

    /// S_dp.
    double score() const { return mi * entropy; }
    int usefulness() const { return steps + functions; }
    /// The order "most useful first": its links, and a tenth of its occurrences, weighted by its specificity.
    double worth() const { return specificity * (usefulness() + frequency / 10.0); }
    bool isPhrase() const { return length > 1; }
    bool inForce() const { return provisional || state == TermState::Accepted || state == TermState::Added; }
};

/// Phrases by S_dp, then single words by frequency.
using Candidates = std::vector<Candidate>;

} // namespace tl
