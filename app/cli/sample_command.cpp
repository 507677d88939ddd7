#include "command.h"
#include "core/importing/sample.h"
#include "terminal.h"

namespace tl::cli {

namespace {

void runSample(Arguments& arguments)
{
    const QString project = createSample(arguments.parse(u"FOLDER"_s, 1, 1).first(), terminalProgress());
    if (arguments.wantsJson())
        printJson(QJsonObject{{u"project"_s, project}});
    else
        printLine(Tr::tr("The sample project is %1").arg(project));
}

const Registration sampleCommand({
    .order = 5,
    .name = "sample",
    .summary = QT_TRANSLATE_NOOP("Tr", "Write a small sample system and its project into a folder."),
    .run = runSample,
});

} // namespace

} // namespace tl::cli
