#pragma once

#include "core/corpus/corpus.h"
#include "core/store/project_file.h"

namespace tl {

/// The path of the file that a document of the corpus was read from; empty if there is none.
QString fileOfDocument(const ProjectFile& project, const Document& document);

} // namespace tl
