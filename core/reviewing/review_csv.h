#pragma once

#include "core/concepts/review.h"
#include "core/graph/knowledge.h"

namespace tl {

/// The reviewed terms as CSV: term,state,synonyms. The columns broader, associations, unrelated, removed_edge and means
/// follow where the review has such edits.
QByteArray exportReview(const Knowledge& knowledge);

/// Reads such a file, as exported or as edited in a spreadsheet. Throws Error with the file and line.
Review readReview(const QString& path, const QString& encoding = {});

} // namespace tl
