#pragma once

#include "core/concepts/review.h"
#include "core/corpus/corpus.h"
#include "core/store/project_file.h"

namespace tl {

/// The term with its spaces tidied. Throws Error, with `location`, if it is blank or very long.
QString checkedTerm(const QString& written, const Location& location = {});

/// Gives each term the state, in one transaction. Pending takes a decision back; Added keeps the term's spelling, and
/// lists it even if it never occurs. Throws Error for a term that is blank or very long.
void decideTerms(ProjectFile& project, const QStringList& terms, TermState state);

/// Makes two terms synonyms, the first narrower than the second, or associated. Either comes into force unless it is
/// rejected. Throws Error if they are the same term.
void relateTerms(ProjectFile& project, RelationKind kind, const QString& source, const QString& target);

/// Says that a phrase means a function, which then comes first for the steps that have the phrase.
void giveMeaning(ProjectFile& project, const QString& phrase, const QString& function);
RelationEdit meaningEdit(const QString& phrase, const QString& function, const Location& location = {});

/// Removes the edge between two nodes (see Graph::nameOf), whatever gave it. No rebuild brings it back.
void removeRelation(ProjectFile& project, RelationKind kind, const NodeName& source, const NodeName& target);

} // namespace tl
