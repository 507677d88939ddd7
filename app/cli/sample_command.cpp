#include "command.h"
#include "core/project/sample.h"
#include "terminal.h"

namespace tl::cli {

namespace {

void run(Arguments& arguments)
{
    const QString project = createSample(arguments.parse(u"FOLDER"_s, 1, 1).first(), terminalProgress());
    if (arguments.wantsJson())
        printJson(QJsonObject{{u"project"_s, project}});
    else
        printLine(Tr::tr("The sample project is %1").arg(project));
}

const Registration registration({
    .order = 5,
    .name = "sample",
    .summary = QT_TRANSLATE_NOOP("Tr", "Write a small sample system and its project into a folder."),
    .run = run,
});

} // namespace

} // namespace tl::cli
