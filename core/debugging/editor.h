#pragma once

#include <QStringList>

namespace tl {

/// The command of the first well-known editor that is installed, with {file} and {line} in it; empty if there is none.
QString usualEditorCommand();

/// Starts such a command for a line of a file, with no shell, and does not wait. Throws Error.
void openInEditor(const QString& command, const QString& path, int line);

} // namespace tl
