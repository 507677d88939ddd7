#pragma once

#include "core/corpus/records/fields.h"

namespace tl {

/// Functions, history or a glossary as CSV, TSV or XLSX.
bool isTableFile(const CorpusFile& file);
FileContent readTableRecords(const CorpusFile& file);

/// The one table of a text file, or a workbook's sheets; none that is empty.
std::vector<Table> readTables(const CorpusFile& file);

/// How a table is read.
struct TableMapping {
    /// Unknown if neither the settings nor the titles say.
    SourceKind kind = SourceKind::Unknown;
    /// Its positions follow the kind's fields.
    Header header = {};
    /// Whether the required field has a column.
    bool isComplete = false;
};

/// Throws an Error if the settings name a field or a column that is not there.
TableMapping mapTable(const Table& table, const SourceSettings& settings);

} // namespace tl
