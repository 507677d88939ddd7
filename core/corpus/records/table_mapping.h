#pragma once

#include "core/base/csv.h"
#include "core/corpus/source_settings.h"

namespace tl {

/// How a table is read.
struct TableMapping {
    /// Unknown if neither the settings nor the titles say.
    SourceKind kind = SourceKind::Unknown;
    /// An index into Table::rows.
    std::size_t headerRow = 0;
    /// For each of the kind's fields, its columns from left to right.
    std::vector<QList<int>> columns = {};
    /// Whether the required field has a column.
    bool isComplete = false;
    /// Whether that column was told by its cells, since no title named it.
    bool isGuessed = false;
    /// How many of the columns that tell the kind are there.
    int evidence = 0;
};

/// Throws an Error if the settings name a field or a column that is not there.
TableMapping mapTable(const Table& table, const SourceSettings& settings);

/// The columns that one value of SourceSettings::columns names; none if the header lacks one of its titles.
QList<int> chosenColumns(const QString& choice, const QStringList& titles);
/// The reverse. It gives titles where they are unambiguous, so that a choice outlives a new order of the columns.
QString choiceOfColumns(const QList<int>& columns, const QStringList& titles);

qsizetype filledCells(const Row& row);
/// Where no title is known: the first of the fullest rows near the top.
std::size_t likelyHeaderRow(const Table& table);

} // namespace tl
