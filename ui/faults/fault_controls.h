#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/widgets/table_panel.h"

class QComboBox;

/// What several panels of the Faults screen show in the same way.
namespace tl {

/// Answers a table's roles with the icon and tooltip of a line that is marked or in a stack trace.
QVariant markStyle(const Localization& localization, const RankedLine& entry, int role);

/// Gives a table the actions that mark its selected lines. `lineOf` is negative for a row that is no line.
void addMarkActions(TablePanel* table, FaultAnalysis& analysis, const std::function<int(int row)>& lineOf);

} // namespace tl
