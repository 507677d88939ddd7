#pragma once

#include "core/graph/knowledge.h"
#include "core/store/project_file.h"

namespace tl {

/// A sentence's origin: a document, or the function, parameter or step whose text it is.
struct Origin {
    /// The document's name, the function's name or the step's test case.
    QString title;
    Location location = {};
    /// Empty for a document.
    std::optional<NodeId> node = {};
    /// Of a document, whose lines are not kept: what placeInFile() looks for.
    Document document = {};
    QString sentence = {};
};

/// Where the origin stands in its file. For a document it reads the file; the line is 0 if that is no text
/// file, as a PDF is not. Throws Error if the file is gone.
Location placeInFile(const ProjectFile& project, const Origin& origin);

/// Of a function, a parameter or a step.
Origin originOfNode(const Knowledge& knowledge, NodeId id);
Origin originOf(const Knowledge& knowledge, const Sentence& sentence);

/// The function, parameter or step whose text a passage is; none for a document.
std::optional<NodeId> nodeOf(const Knowledge& knowledge, const Passage& passage);

} // namespace tl
