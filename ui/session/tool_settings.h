#pragma once

#include <QString>

class QWidget;

namespace tl {

/// How the user wants other programs started. It holds for every project.
struct ToolSettings {
    /// With {file} and {line}; empty for the first well-known editor that is installed.
    QString editor;
    /// For the experiments that follow a red run. With 0 they wait to be asked for.
    int experimentSeconds = 0;

    static ToolSettings load();
    void save() const;
};

/// Opens a line in the user's editor, and asks for its command if none is known.
void editLine(QWidget* parent, const QString& path, int line);

} // namespace tl
