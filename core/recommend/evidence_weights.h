#pragma once

namespace tl {

/// What each kind of evidence counts for. The defaults were chosen by cross-validation inside three projects'
/// histories, whole and in part; docs/recommending.md explains them.
struct EvidenceWeights {
    struct Field {
        /// For each term that the field shares with the query, rare terms most.
        double overlap = 0;
        /// For the share of the field's words that the query has.
        double coverage = 0;
    };

    Field text = {0.14, 1.0};
    Field name = {0.13, 0.2};
    Field owner = {0, 0.4};
    Field parameters = {0.16, 0};
    /// A term that this many past steps have counts 1/√2 in the documentation: the history knows it better.
    double familiarSteps = 5;
    /// How much documentation gains where steps that open like the query use functions whose names start alike.
    double verbAgreement = 2.2;
    /// The agreement of a function whose name starts with the query's own first word.
    double sameVerb = 0.2;
    /// The same, where the history lacks that word, and so would answer "Delete the tunnel" with what creates one.
    double unseenVerb = 1;
    /// How much the documentation of a little-used function gains, in a project that often needs new ones.
    double novelty = 0.9;
    /// What "of" or one Chinese character counts in the documentation.
    double minorWord = 0.6;

    /// For the share of past steps with each of the query's words that used the function.
    double usage = 1.8;
    /// The same, for the first word alone.
    double opening = 0.5;
    /// For the terms' votes, as learned from the history.
    double learned = 5.4;
    /// For the likeness of the most similar past step that used the function.
    double nearest = 1.35;
    /// For the number of test files that use the function.
    double spread = 0.2;

    /// A term that query expansion adds counts this much of the word that it comes from.
    double synonym = 1;
    double usualSynonym = 0.5;
    double relative = 0.5;
    double abbreviation = 0.4;

    /// For how often the function follows those of the previous step.
    double follows = 1;
    /// For having been used earlier in the case.
    double reused = 0.7;
    /// What an earlier step's function counts where it is only a recommendation.
    double guessed = 0.3;
};

} // namespace tl
