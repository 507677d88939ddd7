#pragma once

#include "core/recommend/answer.h"
#include "core/recommend/project_index.h"

namespace tl {

/// A term that a query has, or that query expansion adds for one of its words.
struct QueryTerm : TextTerm {
    enum class Source : quint8 {
        Own,
        /// A synonym that a definition in the text gave. Those that people gave are the query's own terms: see
        /// Synonyms.
        Synonym,
        /// A synonym from the built-in glossary.
        UsualSynonym,
        /// A broader, narrower or associated concept.
        Relative,
        /// A word that the query's begins with, or that begins with it: "config" and "configuration".
        Abbreviation,
    };

    Source source = Source::Own;
    /// Of an expansion: the term that it comes from, which `first` and `count` then locate.
    TermId origin = unknownTerm;
    /// What it counts for, where the query's own count 1.
    double strength = 1;
    /// Whether it is a reason by itself to list a function, as "the" or one Chinese character is not.
    bool isTelling = false;
};

/// An earlier step of the query's file.
struct EarlierStep {
    QString text;
    /// At least one.
    std::vector<int> functions;
    /// A hash of its case's name.
    std::uint64_t testCase = 0;
    bool isOfSameCase = true;
    /// Its cosine with the query, with rare terms counted over the earlier steps and the query alone.
    float likeness = 0;
    /// Whether its first word is the query's.
    bool opensAlike = false;
    /// Below 1 where the query's first word calls for a counterpart of its function: "Delete the bucket" is much like
    /// "Create the bucket", and needs `delete_bucket`.
    float trust = 1;
};

/// A query as the rankers take it.
struct ParsedQuery {
    /// With its corrections made, and with standard terms for their synonyms.
    QString text;
    std::vector<Token> tokens;
    std::vector<NodeId> concepts;
    /// Those that some function or step has, each once.
    std::vector<QueryTerm> terms;
    QStringList unknownWords;
    std::vector<Correction> corrections;
    /// The synonyms that were replaced. Their places count tokens.
    std::vector<Rewording> rewordings;
    /// The share of its words that some function or step has.
    double knownShare = 0;

    /// Those that name a function, in order.
    std::vector<EarlierStep> earlier;
    QString testCase;
    /// By function: whether it may be listed. Empty if all may.
    std::vector<bool> isWithin;

    bool hasContext() const { return !earlier.empty() || !testCase.isEmpty(); }
    bool mayList(int function) const { return isWithin.empty() || isWithin[function]; }
};

/// By step of the index: how like the query's own words it is, from 0 to 1.
std::vector<float> likenessOfSteps(const ProjectIndex& index, const ParsedQuery& query);

ParsedQuery parseQuery(const ProjectIndex& index, const Query& query);

} // namespace tl
