#pragma once

#include "core/base/csv.h"
#include "core/corpus/corpus_file.h"

namespace tl {

bool isXlsx(const CorpusFile& file);

/// The visible worksheets, in order. A cell holds its text or its last computed value as the sheet shows it,
/// and a row's line is its number.
std::vector<Table> readXlsx(const CorpusFile& file);

} // namespace tl
