#pragma once

#include "core/corpus/cases.h"
#include "core/corpus/records/tables.h"

namespace tl {

/// How one file would be read with some settings.
struct SourcePreview {
    /// A table's first rows, from its header on; none for another file, or for XML.
    std::vector<Row> rows = {};
    TableMapping mapping = {};
    /// A workbook's sheets. The rows are those of the chosen one, or else of the first that can be read.
    QStringList sheets = {};
    QString sheet = {};
    /// The first test cases, as an import would read them.
    std::vector<ManualCase> cases = {};
    /// The start of a file that is no table.
    QString text = {};
    /// What an import would give, in words.
    QString outcome = {};
    /// Why an import would fail; empty if it would not.
    QString problem = {};
    /// Whether the problem is that no column has the role that the table needs.
    bool lacksRole = false;
    /// What an import would warn of.
    QStringList warnings = {};
};

/// Changes nothing. Trouble with the file is the preview's problem, and is not thrown.
SourcePreview previewSource(const QString& path, const SourceSettings& settings, const Progress& progress = {});

/// Whether a user should see a path's preview before it is imported: a table, or text that is not UTF-8.
bool deservesPreview(const QString& path);

} // namespace tl
