#pragma once

#include "core/corpus/records/table_mapping.h"

namespace tl {

/// The roles that a column of test cases can play, in the order of the history's RecordLayout::fields.
enum class CaseField { Title, Id, Step, Number, Expected, Section, Functions, Role, Code };

/// The role that a column with this title usually plays.
std::optional<CaseField> caseFieldTitled(const QString& title);

/// Whether the title is that of a tool's column of separate steps, or of their results. Where such a column is filled,
/// the row's other columns of that role only repeat it.
bool holdsSeparateSteps(const QString& title);

/// Finds the header and the columns' roles: from the user's choices, then from the titles, and then from the cells.
TableMapping mapCaseColumns(const Table& table, const SourceSettings& settings);

} // namespace tl
