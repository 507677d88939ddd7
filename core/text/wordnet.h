#pragma once

#include <QStringList>

/// WordNet's database files, searched where they lie. Without them no word is known. Any thread may call these.
namespace tl::wordnet {

enum class Part { Noun, Verb, Adjective, Adverb };

/// How well a folded base form is attested as this part of speech: 0 if not at all, else 1 + its tagged senses.
int attestation(QStringView word, Part part);

/// The other words of a base form's commonest senses as a noun and as a verb.
QStringList synonyms(QStringView word);

} // namespace tl::wordnet
