#pragma once

#include "core/recommend/answer.h"
#include "core/recommend/project_index.h"

namespace tl {

/// A term that a query has, or that query expansion adds for one of its words.
struct QueryTerm : TextTerm {
    enum class Source : quint8 {
        Own,
        /// A synonym that the project or an expert gave.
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
    /// Of a relative: the weight of its relation, shared with the origin's other relatives.
    double closeness = 1;
    /// Whether it is a reason by itself to list a function, as "the" or one Chinese character is not.
    bool isTelling = false;
};

/// A function of an earlier step of the query's case.
struct EarlierUse {
    int function = 0;
    QString step;
    /// It was recommended for that step, not stated.
    bool isGuess = false;
    bool isOfLastStep = false;
};

/// A query as the rankers take it.
struct ParsedQuery {
    /// With its corrections made.
    QString text;
    std::vector<Token> tokens;
    std::vector<NodeId> concepts;
    /// Those that some function or step has, each once.
    std::vector<QueryTerm> terms;
    QStringList unknownWords;
    std::vector<Correction> corrections;
    /// Latest first.
    std::vector<EarlierUse> earlier;
};

/// By step of the index: how like the query's own words it is, from 0 to 1.
std::vector<float> likenessOfSteps(const ProjectIndex& index, const ParsedQuery& query);

/// All but `earlier`.
ParsedQuery parseQuery(const ProjectIndex& index, const QString& step);

} // namespace tl
