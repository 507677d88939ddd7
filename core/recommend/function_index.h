#pragma once

#include "core/corpus/corpus.h"
#include "core/recommend/ragged.h"
#include "core/recommend/synonyms.h"

#include <QHash>

namespace tl {

/// "bgp.verify_routes" has the owner "bgp" and the bare name "verify_routes".
QStringView bareName(QStringView qualifiedName);
QStringView ownerName(QStringView qualifiedName);

/// The texts of a function that are matched apart.
enum class FunctionField : quint8 {
    /// Its qualified name and description.
    Text,
    Name,
    Owner,
    /// Its parameters' names, descriptions and values.
    Parameters,
    /// The first sentence of its description.
    Summary,
};

constexpr int functionFieldCount = 5;

/// That a field of a function has some term.
struct FieldMatch {
    int function = 0;
    FunctionField field = FunctionField::Text;
    /// The term's squared inverse frequency, over the length of the field's TF-IDF vector.
    float overlap = 0;
    /// The word's share of the field's words, by inverse frequency; 0 for a phrase.
    float coverage = 0;
};

/// What the functions' own documentation says, by term.
struct FunctionIndex {
    FunctionIndex(const Corpus& corpus, Vocabulary& vocabulary, const Synonyms& synonyms);

    int size() const { return static_cast<int>(verbs.size()); }
    /// How much a word of a name tells. Such a word is in about two of its function's fields.
    double idfOfNameWord(TermId word) const
    {
        return inverseFrequency(std::min(matches.lengthOf(word) / 2, size()), size());
    }

    QHash<QString, int> placeOf;
    /// By term; in order of function.
    Ragged<FieldMatch> matches;
    /// By function: the first word of its bare name.
    std::vector<TermId> verbs;
    /// By function: the words of its bare name, and of its owner's.
    Ragged<TermId> nameWords;
    Ragged<TermId> ownerWords;
    /// By function: a number that it shares with the others of its class or module.
    std::vector<int> owners;
    /// By parameter, in the order of the functions and so of the graph's nodes; each row sorted.
    Ragged<TermId> parameterTerms;
    /// By function, and one more: its first row in `parameterTerms`.
    std::vector<int> firstParameter;
};

} // namespace tl
