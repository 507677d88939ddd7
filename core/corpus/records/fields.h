#pragma once

#include "core/corpus/corpus_file.h"
#include "core/corpus/records/table_mapping.h"

namespace tl {

/// A field of a kind of record, and the column titles that mean it. Its name is the first title.
/// The titles of the history's columns are in cases/column_titles.cpp.
struct RecordField {
    /// Marked for translation.
    const char* label;
    Column column;
    /// Whether a column of this field, beside the required one, shows that a table is of this kind.
    bool isTelling = false;
    bool takesSeveral = false;

    const QString& name() const { return column.titles.first(); }
};

/// A kind of record as a table.
struct RecordLayout {
    SourceKind kind;
    std::vector<RecordField> fields;
    void (*read)(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content);
};

/// In the order in which they are tried.
const std::vector<RecordLayout>& recordLayouts();
/// `kind` must be one for which isRecordKind() holds.
const RecordLayout& recordLayout(SourceKind kind);

/// The items of a list in one cell: separated by | ; , or line breaks outside brackets, or written as JSON.
QStringList splitList(const QString& cell);

/// The role that a record names. A word that is none gets a warning.
StepRole readRole(const QString& word, const Location& location, Warnings& warnings);

/// Joins the functions of one name, and warns of those that are described twice.
void mergeRepeatedFunctions(FileContent& content);

} // namespace tl
