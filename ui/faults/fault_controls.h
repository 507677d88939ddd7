#pragma once

#include "ui/faults/inquiry.h"
#include "ui/widgets/table_panel.h"

class QComboBox;

/// What several panels of the Faults screen show in the same way.
namespace tl {

/// A combo box that can shrink to `characters`, however long its choices are.
QComboBox* choiceBox(const QString& objectName, const QString& accessibleName, int characters);
void addChoice(QComboBox* box, const QString& text, const QVariant& value, const QString& tip);
/// Shows the control's accessible name.
QLabel* labelFor(QWidget* control);

/// "File.java:12", without its folders.
QString shortLineName(const Run& run, int line);

/// Answers a table's roles with the icon and tooltip of a line that is marked or in a stack trace.
QVariant markStyle(const Localization& localization, const RankedLine& entry, int role);

/// Gives a table the actions that mark its selected lines. `lineOf` is negative for a row that is no line.
void addMarkActions(TablePanel* table, Inquiry& inquiry, const std::function<int(int row)>& lineOf);

} // namespace tl
