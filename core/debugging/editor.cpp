#include "core/debugging/editor.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/run/find_suite.h"

#include <QProcess>
#include <QStandardPaths>

namespace tl {

QString usualEditorCommand()
{
    const QStringList known{
        u"code --goto {file}:{line}"_s,  u"codium --goto {file}:{line}"_s,      u"zed {file}:{line}"_s,
        u"subl {file}:{line}"_s,         u"idea --line {line} {file}"_s,        u"pycharm --line {line} {file}"_s,
        u"clion --line {line} {file}"_s, u"qtcreator -client {file}:{line}"_s,  u"kate --line {line} {file}"_s,
        u"gedit +{line} {file}"_s,       u"gnome-text-editor +{line} {file}"_s, u"gvim +{line} {file}"_s};
    const auto found = std::ranges::find_if(known, [](const QString& command) {
        return !QStandardPaths::findExecutable(command.section(u' ', 0, 0)).isEmpty();
    });
    return found == known.end() ? QString() : *found;
}

void openInEditor(const QString& command, const QString& path, int line)
{
    QStringList words = commandWords(command.contains(u"{file}") ? command : command + u" {file}"_s);
    // The path goes in last, so that braces in it stay as they are.
    words.replaceInStrings(u"{line}"_s, QString::number(line)).replaceInStrings(u"{file}"_s, path);
    if (!QProcess::startDetached(words.first(), words.mid(1)))
        throw Error(Tr::tr("The editor could not be started. Its command is in Settings."), words.first());
}

} // namespace tl
