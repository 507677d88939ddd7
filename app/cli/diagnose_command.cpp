#include "interruption.h"
#include "localize_options.h"
#include "run_report.h"
#include "suite_options.h"
#include "terminal.h"

namespace tl::cli {

namespace {

void runDiagnose(Arguments& arguments)
{
    declareLocalizeOptions(arguments);
    const SuiteArguments given = parseSuiteArguments(arguments);
    RunReport report(arguments);

    const Interruption interruption;
    const Suite suite = chooseSuite(given, interruption.progress());
    report.analyse(recordAndStore(suite, given, arguments, interruption.progress()), arguments.value(u"project"_s), {});
    report.print(terminalProgress());
    if (interruption.hasHappened())
        throw Cancelled();
}

const Registration diagnoseCommand(
    {85, "diagnose", QT_TRANSLATE_NOOP("Tr", "Run a folder's tests, and rank the lines that may make them fail."),
     runDiagnose});

} // namespace

} // namespace tl::cli
