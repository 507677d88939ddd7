#pragma once

#include "core/concepts/review.h"
#include "core/store/project_file.h"

namespace tl {

/// The decisions and relation edits that stand, as settled() leaves them. `reviewedOnly` is a setting, and not read
/// here.
Review loadReview(const ProjectFile& project);

/// Records decisions and relation edits after all earlier ones, in one transaction.
void appendReview(ProjectFile& project, const Review& change);

/// Takes back whatever was said of these terms, pairs and questions, so that the rules decide again.
void withdrawReview(ProjectFile& project, const Review& part);

} // namespace tl
