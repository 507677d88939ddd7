#include "ui/session/tool_settings.h"

#include "core/debugging/editor.h"
#include "core/debugging/experiments.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/dialogs.h"

#include <QSettings>

namespace tl {

ToolSettings ToolSettings::load()
{
    const QSettings settings;
    return {settings.value("editor").toString(), settings.value("experimentSeconds", defaultBudgetSeconds).toInt()};
}

void ToolSettings::save() const
{
    QSettings settings;
    settings.setValue("editor", editor);
    settings.setValue("experimentSeconds", experimentSeconds);
}

void editLine(QWidget* parent, const QString& path, int line)
{
    const QString chosen = ToolSettings::load().editor;
    if (const QString command = chosen.isEmpty() ? usualEditorCommand() : chosen; !command.isEmpty()) {
        showingErrors(parent, [&] { openInEditor(command, path, line); });
        return;
    }
    askText(parent, Tr::tr("Your editor"), {plainLabel(Tr::tr("The command that opens {file} at {line}:"))},
            u"x-terminal-emulator -e vi +{line} {file}"_s, [=](const QString& command) {
                showingErrors(parent, [&] {
                    openInEditor(command, path, line);
                    ToolSettings{command, ToolSettings::load().experimentSeconds}.save();
                });
            });
}

} // namespace tl
