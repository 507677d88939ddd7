#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/widgets/detail_text.h"
#include "ui/widgets/table_panel.h"

class QComboBox;

/// What several panels of the Faults screen show in the same way.
namespace tl {

/// Answers a table's roles with the icon and tooltip of a line that is marked or in a stack trace.
QVariant markStyle(const Localization& localization, const RankedLine& entry, int role);

/// Adds a sentence of the analysis, in which code stands between backquotes.
void addSentence(DetailText& text, const QString& sentence);

/// Adds a mark that opens a line of one of the run's files in the user's editor.
void addEditLink(DetailText& text, FaultAnalysis& analysis, const QString& file, int line);

/// The lines of the function that a line is in; itself alone if it is in none.
std::vector<int> linesOfFunctionAt(const Localization& localization, int line);

/// Gives a table the actions that mark, try and open its selected lines. `lineOf` is negative for a row that is no
/// line.
void addLineActions(TablePanel* table, FaultAnalysis& analysis, const std::function<int(int row)>& lineOf);

} // namespace tl
