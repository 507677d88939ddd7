#pragma once

#include <QStringList>

#include <vector>

namespace tl::code {

/// A line with its continuations, or a line that holds only a comment.
struct RobotRow {
    int line = 0;
    bool indented = false;
    QStringList cells = {};
    /// The cells as documentation, in which each continuation is a new line.
    QString prose = {};
    QString comment = {};
};

/// Cuts a Robot file into rows of cells. Empty cells and empty rows are left out.
std::vector<RobotRow> robotRowsOf(const QString& text);

} // namespace tl::code
