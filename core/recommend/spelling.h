#pragma once

#include "core/recommend/project_index.h"

namespace tl {

/// Whether at most `slips` letters that are added, dropped, replaced or swapped turn one word into the other.
bool isWithinSlips(QStringView one, QStringView other, int slips);

/// The project's word that a word which it never uses was probably meant to be; empty if there is none.
/// A word that `mayBeUnfinished` is completed. A slip of the keys is mended, unless the result of it is English.
QString meantWord(const ProjectIndex& index, QStringView typed, bool mayBeUnfinished);

} // namespace tl
