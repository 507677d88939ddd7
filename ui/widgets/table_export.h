#pragma once

#include "ui/widgets/table_model.h"

class QWidget;

namespace tl {

/// Puts the owner's `rows` on the clipboard, with tabs between the cells.
void copyRows(QWidget* parent, const TableModel& model, const std::vector<int>& rows);

/// Asks for a file, and writes the rows shown to it as CSV.
void exportTable(QWidget* parent, const TableModel& model, const QString& title);

} // namespace tl
