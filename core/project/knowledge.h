#pragma once

#include "core/concepts/analysis.h"
#include "core/graph/graph.h"
#include "core/store/project_file.h"

namespace tl {

/// What a project knows about its domain at one moment. It never changes, so threads may share it.
struct Knowledge {
    /// Neither is null. Snapshots that differ only in their review share both.
    std::shared_ptr<const Corpus> corpus;
    std::shared_ptr<const Analysis> analysis;
    Review review;
    Candidates candidates;
    /// Its nodes stand as core/graph/build.h says.
    Graph graph;
    QByteArray corpusFingerprint;
};

using KnowledgePtr = std::shared_ptr<const Knowledge>;

/// The project's present knowledge; `previous` itself if nothing has changed. What `previous` or the project's cache
/// knows of unchanged texts is not worked out again. It may write the cache, so call it outside Database::record().
KnowledgePtr loadKnowledge(ProjectFile& project, const Progress& progress = {}, const KnowledgePtr& previous = {});

} // namespace tl
