#include "interruption.h"
#include "localize_options.h"
#include "run_report.h"
#include "suite_options.h"
#include "terminal.h"

#include "core/base/json_lines.h"
#include "core/coverage/changes.h"
#include "core/debugging/audit.h"
#include "core/debugging/localizing.h"
#include "core/localize/caveats.h"

namespace tl::cli {

namespace {

void printAudit(const Localization& localization, const std::vector<UncheckedCode>& unchecked, const Audit& result)
{
    printLine(summaryOf(localization));
    printLine(Tr::tr("Functions and statements tried: %1. Unchecked: %2. Not tried: %3.")
                  .arg(result.tried)
                  .arg(unchecked.size())
                  .arg(result.untried));
    for (const UncheckedCode& code : unchecked) {
        const QStringList row = uncheckedRow(localization.run(), code);
        printLine(
            u"\n%1  %2\n    %3"_s.arg(row[0], row[1], Tr::tr("These tests still pass %1: %2").arg(row[2], row[3])));
    }
    if (result.untried > 0 && result.trials.obstacle.isEmpty())
        printLine(u'\n' +
                  Tr::tr("A larger --budget tries more. With --project, the next audit goes on from this one."));
}

void runAudit(Arguments& arguments)
{
    arguments.addOption(u"changed-since"_s, u"REVISION"_s,
                        Tr::tr("Try only the code that has changed since a git revision."));
    declareReportOptions(arguments);
    const SuiteArguments given = parseSuiteArguments(arguments);
    const ReportFormat* format = reportFormatOf(arguments);
    if (format && format->write == csvReport)
        throw UsageError{Tr::tr("An audit has no CSV report.")};

    const Interruption interruption;
    const Suite suite = chooseSuite(given, interruption.progress());
    const auto changedIn = [&](const Run& run) {
        return arguments.isSet(u"changed-since"_s)
                   ? changedLines(run, suite.folder, arguments.value(u"changed-since"_s))
                   : LineFilter();
    };
    // An unknown revision is reported before the tests run.
    changedIn({});
    OpenRun opened = recordAndStore(suite, given, arguments, interruption.progress());
    printWarnings(opened.origin.warnings);
    const auto run = std::make_shared<const Run>(std::move(opened.run));
    LocalizationPtr localization =
        localize(run, {}, {}, {}, {}, std::make_shared<const Trials>(std::move(opened.trials)));
    if (localization->testCount().failing > 0)
        printWarnings({Error(Tr::tr("Some tests fail, and are left out. diagnose looks for their cause."))});

    const Audit result = audit(
        suite, localization, given.budgetSeconds, changedIn(*run), [](const Trials&) {}, interruption.progress());
    storeTrials(arguments, opened.id, result.trials);
    if (!result.trials.obstacle.isEmpty())
        printWarnings({Error(Tr::tr("The experiments stopped. %1").arg(result.trials.obstacle))});
    localization = withTrials(localization, std::make_shared<const Trials>(result.trials));
    const std::vector<UncheckedCode> unchecked = uncheckedCodeOf(*run, result.trials);

    if (!format) {
        printAudit(*localization, unchecked, result);
    } else if (format->write == jsonReport) {
        const auto toJson = [&](const UncheckedCode& code) { return uncheckedJson(*run, code); };
        deliver(jsonLine({{u"unchecked"_s, jsonArrayOf(unchecked, toJson)},
                          {u"tried"_s, result.tried},
                          {u"untried"_s, result.untried}}),
                arguments);
    } else {
        FaultReport report{localization, opened.name};
        completeReport(report, opened.origin, nullptr);
        deliver(writeReport(report, *format, suite.folder), arguments);
    }
    if (interruption.hasHappened())
        throw Cancelled();
}

const Registration auditCommand({87, "audit",
                                 QT_TRANSLATE_NOOP("Tr", "Find the code that a folder's tests run and do not check."),
                                 runAudit});

} // namespace

} // namespace tl::cli
