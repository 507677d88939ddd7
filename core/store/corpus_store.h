#pragma once

#include "core/corpus/corpus.h"
#include "core/store/project_file.h"

namespace tl {

/// All that the sources gave, in an order that does not depend on what was refreshed when.
/// Function names are unique, and every name that a step uses is among them. Plumbing is left out.
Corpus loadCorpus(const ProjectFile& project);

/// The functions and steps that one source gave, with its plumbing.
Corpus loadSourceContent(const ProjectFile& project, qint64 source);

/// Changes whenever loadCorpus() would give something else, and returns to its old value after an undo.
/// It takes about a millisecond.
QByteArray corpusFingerprint(const ProjectFile& project);

/// Adds a step to the history. One without a case gets a case of its own. Database::record() can undo it.
/// `identities` are those of its functions. Without them, the names mean what they mean in the project now.
void recordStep(ProjectFile& project, Step step, const QStringList& identities = {});

} // namespace tl
