#pragma once

#include "core/store/project_file.h"

namespace tl {

/// Whether the graph holds only the concepts that an expert accepted or added.
bool usesReviewedConceptsOnly(const ProjectFile& project);
void setReviewedConceptsOnly(ProjectFile& project, bool only);

} // namespace tl
