#include "localize_options.h"
#include "run_report.h"
#include "terminal.h"

#include "core/base/output.h"

namespace tl::cli {

namespace {

void runLocalize(Arguments& arguments)
{
    arguments.addOption(u"results"_s, u"PATH"_s, Tr::tr("A file or folder of test outcomes. May be repeated."));
    arguments.addOption(u"run"_s, u"NAME"_s, Tr::tr("Of a project, the run to use instead of the latest."));
    arguments.addOption(u"source-root"_s, u"DIR"_s, Tr::tr("The local folder of the sources."));
    arguments.addOption(u"encoding"_s, u"NAME"_s, Tr::tr("The encoding of tables that are not UTF-8."));
    arguments.addFlag(u"run-phase-only"_s, Tr::tr("Leave out what pytest's fixtures ran."));
    declareLocalizeOptions(arguments);
    const RunRequest request{.paths = arguments.parse(u"PATH…"_s, 1),
                             .results = arguments.values(u"results"_s),
                             .sourceRoot = arguments.value(u"source-root"_s),
                             .encoding = arguments.value(u"encoding"_s),
                             .runPhaseOnly = arguments.isSet(u"run-phase-only"_s)};
    RunReport report(arguments);

    const Progress progress = terminalProgress();
    OpenRun opened = openRun(request, arguments.value(u"run"_s), progress);
    refuseToOverwrite(arguments.value(u"output"_s), request.paths + request.results + inputsOf(opened.origin));
    const QString project = opened.id != 0 ? request.paths.first() : QString();
    report.analyse(std::move(opened), project, progress);
    report.print(progress);
}

const Registration localizeCommand(
    {90, "localize", QT_TRANSLATE_NOOP("Tr", "Rank suspicious lines, and find coincidentally correct tests."),
     runLocalize});

} // namespace

} // namespace tl::cli
