#pragma once

#include "core/corpus/corpus_file.h"
#include "core/corpus/records/table_mapping.h"

namespace tl {

/// Adds the steps of a table of test cases. A case is named by its title, or else by its ID. One whose name is
/// taken, in this table or in `content`, gets a distinctCaseName().
void readCaseRows(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content);

} // namespace tl
