#pragma once

#include "core/base/csv.h"
#include "core/corpus/corpus_file.h"

namespace tl {

/// Whether the file is a test manager's export of cases as XML.
bool isCaseXml(const CorpusFile& file);

/// Its cases as a table with a header, and a row for each step.
Table readCaseXml(const CorpusFile& file);

} // namespace tl
