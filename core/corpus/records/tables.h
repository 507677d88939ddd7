#pragma once

#include "core/corpus/records/fields.h"

namespace tl {

/// Functions, history or a glossary as CSV, TSV or XLSX, or test cases as XML.
bool isTableFile(const CorpusFile& file);
FileContent readTableRecords(const CorpusFile& file);

/// The one table of a text file, or a workbook's sheets; none that is empty.
std::vector<Table> readTables(const CorpusFile& file);

/// The records of tables that readTables() gave.
FileContent recordsOfTables(std::vector<Table> tables, const CorpusFile& file);

} // namespace tl
