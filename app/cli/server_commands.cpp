#include "command.h"
#include "servers.h"

#include "core/store/project_file.h"

#include <QFileInfo>

namespace tl::cli {

namespace {

/// A wrong path is reported at once. A right one is opened in the background.
QString projectOrFolder(Arguments& arguments)
{
    const QString given = arguments.parse(u"[PROJECT]"_s, 0, 1).value(0);
    if (!given.isEmpty() && !QFileInfo(given).isDir() && !(QFileInfo::exists(given) && ProjectFile::isProject(given)))
        ProjectFile::open(given);
    return given;
}

void runLsp(Arguments& arguments)
{
    arguments.addFlag(u"stdio"_s, Tr::tr("Changes nothing. Some editors pass it to every server."));
    if (!servers::serveEditor(projectOrFolder(arguments)))
        throw Error(Tr::tr("The editor left without asking for a shutdown."));
}

void runMcp(Arguments& arguments)
{
    servers::serveAssistant(projectOrFolder(arguments));
}

const Registration lspCommand({100, "lsp", QT_TRANSLATE_NOOP("Tr", "Serve an editor, by the Language Server Protocol."),
                               runLsp});

const Registration mcpCommand({101, "mcp",
                               QT_TRANSLATE_NOOP("Tr", "Serve a coding assistant, by the Model Context Protocol."),
                               runMcp});

} // namespace

} // namespace tl::cli
