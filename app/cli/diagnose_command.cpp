#include "interruption.h"
#include "localize_options.h"
#include "localize_text.h"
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
    OpenRun opened = recordAndStore(suite, given, arguments, interruption.progress());
    const qint64 id = opened.id;
    report.analyse(std::move(opened), arguments.value(u"project"_s), {});
    if (given.budgetSeconds > 0 && report.localization()->testCount().failing > 0 && !interruption.hasHappened()) {
        printFirstSuspects(*report.localization());
        printNote(Tr::tr("Trying small changes on a copy, for at most %1 s. Ctrl+C stops.").arg(given.budgetSeconds) +
                  u'\n');
        const Trials trials = experiment(
            suite, report.localization(), {double(given.budgetSeconds)}, [](const Trials&) {}, interruption.progress());
        storeTrials(arguments, id, trials);
        report.setTrials(trials);
    }

    report.print(terminalProgress());
    if (interruption.hasHappened())
        throw Cancelled();
}

const Registration diagnoseCommand(
    {85, "diagnose", QT_TRANSLATE_NOOP("Tr", "Run a folder's tests, and rank the lines that may make them fail."),
     runDiagnose});

} // namespace

} // namespace tl::cli
