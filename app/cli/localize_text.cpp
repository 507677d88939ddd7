#include "localize_text.h"

#include "terminal.h"

#include "core/base/tr.h"
#include "core/coverage/trace.h"
#include "core/localize/caveats.h"

namespace tl::cli {

namespace {

constexpr int mostLines = 20;
constexpr int mostTests = 5;
constexpr int mostSuspects = 10;
constexpr int longestCode = 160;

void printHeading(const QString& text)
{
    printLine();
    printLine(text);
}

void printRanking(const FaultReport& report)
{
    std::vector<QStringList> rows;
    for (const RankedLine& entry : report.ranking(report.level, mostLines))
        rows.push_back(rankingRow(report, entry));
    printLine();
    if (!rows.empty())
        printTable(rankingHeader(report), rows);
    else if (!report.filter.empty())
        printLine(Tr::tr("No ranked line passes the filter."));
}

void printFailingTests(const Localization& localization)
{
    const std::vector<int> failing = localization.spectrum->testsThatAre(Role::Failing);
    printHeading(Tr::tr("Failing tests:"));
    for (const int test : std::span(failing).first(std::min<std::size_t>(failing.size(), mostTests))) {
        const TestRecord& record = localization.run().tests[test];
        printLine(u"  %1\n      %2"_s.arg(record.name,
                                          failureMessage(record.failure).section(u'\n', 0, 0).left(longestCode)));
    }
    if (failing.size() > mostTests)
        printLine(u"  "_s + Tr::tr("… and %1 more").arg(failing.size() - mostTests));
}

void printSuspects(const Localization& localization, const std::vector<RankedLine>& entries)
{
    constexpr int rankWidth = 5;
    const Run& run = localization.run();
    const QString indent(rankWidth + 2, u' ');
    for (const RankedLine& entry : entries) {
        if (entry.heat == 0)
            continue;
        printLine(u"%1  %2  %3"_s.arg(entry.rankText().rightJustified(rankWidth), lineName(run, entry.line),
                                      functionOf(run, entry.line)));
        printLine(indent + u"| "_s + codeOf(run, entry.line).left(longestCode));
        printLine(indent + reasonsOf(localization, entry).mid(0, 2).join(u' '));
    }
}

void printMendingChange(const Localization& localization)
{
    if (const std::vector<const TriedChange*> changes = mendingChanges(localization); !changes.empty()) {
        printHeading(mendingChangeCaption());
        printCode(diffOf(localization.run(), *changes.front()));
    }
}

/// For a run that Testloom made: each suspect with its code and its reasons, and each cause by itself.
void printDiagnosis(const FaultReport& report)
{
    if (report.causes.empty() || report.level != Level::Line || report.top > 0) {
        printFailingTests(*report.localization);
        printHeading(Tr::tr("Suspects:"));
        printSuspects(*report.localization, report.ranking(report.level, mostSuspects));
        printMendingChange(*report.localization);
        return;
    }
    for (int number = 1; const LocalizationPtr& cause : report.causes) {
        printHeading(
            u"== %1 (--group %2)"_s.arg(Tr::tr("Cause %1 of %2").arg(number).arg(report.localization->groups.size()))
                .arg(number));
        ++number;
        printFailingTests(*cause);
        printHeading(Tr::tr("Suspects:"));
        printSuspects(*cause, report.suspectsOf(*cause));
        printMendingChange(*cause);
    }
}

void printDifference(const RunDifference& difference)
{
    printHeading(Tr::tr("Since the run %1").arg(difference.earlierName) + u':');
    std::vector<QStringList> rows;
    for (const auto& [title, names] : {std::pair(Tr::tr("Newly failing"), difference.newlyFailing),
                                       {Tr::tr("Mended"), difference.mended},
                                       {Tr::tr("Still failing"), difference.stillFailing}})
        rows.push_back({title, names.isEmpty() ? Tr::tr("none") : fewNames(names)});
    for (const RunDifference::Move& move : difference.moves)
        rows.push_back({moveText(move), u"%1:%2  %3"_s.arg(move.place.file, QString::number(move.place.line),
                                                           move.code.left(longestCode))});
    printTable({}, rows);
}

void printGroups(const Localization& localization)
{
    if (localization.groups.size() < 2)
        return;
    printHeading(Tr::tr("Groups of failing tests (choose one with --group):"));
    std::vector<QStringList> rows;
    rows.reserve(localization.groups.size());
    for (const FailureGroup& group : localization.groups) {
        rows.push_back({QString::number(rows.size() + 1), groupTitle(localization.run(), group),
                        fewNames(testNames(localization.run(), group.tests))});
    }
    printTable({}, rows);
}

void printTest(const FaultReport& report, int test)
{
    const QString name = report.localization->run().tests[test].name;
    const QString verdict = verdictText(report.localization->verdicts[test]);
    printLine(verdict.isEmpty() ? u"  %1"_s.arg(name) : u"  %1 (%2)"_s.arg(name, verdict));
    for (const QString& sentence : report.groundsOf(test))
        printLine(u"      "_s + sentence);
}

void printCcTests(const FaultReport& report)
{
    const std::vector<int> tests = report.localization->ccTests();
    if (tests.empty())
        return;
    printHeading(Tr::tr("Passing tests that may run the fault and miss it:"));
    const auto shown = std::min<qsizetype>(std::ssize(tests), report.top > 0 ? report.top : mostTests);
    for (const int test : std::span(tests).first(shown))
        printTest(report, test);
    if (shown < std::ssize(tests))
        printLine(u"  "_s + Tr::tr("… and %1 more, which --top or --json lists.").arg(std::ssize(tests) - shown));
}

void printCosts(const FaultReport& report)
{
    if (!report.localization->costs)
        return;
    printHeading(costTableCaption());
    if (report.costRows.empty()) {
        const auto [none, flip, trim] = *report.localization->costs;
        printLine(Tr::tr("Original %1, flip all %2, trim all %3.")
                      .arg(percentText(none, 2), percentText(flip, 2), percentText(trim, 2)));
    } else {
        std::vector<QStringList> rows;
        std::ranges::transform(report.costRows, std::back_inserter(rows), costTableRow);
        printTable(costTableHeader(), rows);
    }
    if (report.costRows.size() < 2)
        printLine(Tr::tr("--compare gives this for every detector and feature set."));
}

void printCoverage(const Localization& localization)
{
    std::vector<QStringList> rows;
    rows.reserve(localization.coverage.size());
    for (const FileCoverage& file : localization.coverage)
        rows.push_back(coverageRow(localization.run(), file));
    printLine();
    printTable(coverageHeader(localization.run()), rows);
}

} // namespace

void printLocalization(const FaultReport& report, const std::vector<int>& asked)
{
    const Localization& localization = *report.localization;
    printLine(summaryOf(localization));
    printLine(report.settingsText());
    for (const QString& note : localization.notes)
        printLine(note);
    if (localization.testCount().failing == 0) {
        printCoverage(localization);
    } else if (!report.suite.runner.isEmpty()) {
        printDiagnosis(report);
    } else {
        printRanking(report);
        printGroups(localization);
    }
    if (asked.empty())
        printCcTests(report);
    for (const int test : asked) {
        printLine();
        printTest(report, test);
    }
    printCosts(report);
    if (report.difference)
        printDifference(*report.difference);
}

void printFirstSuspects(const Localization& localization)
{
    constexpr std::size_t most = 5;
    const Run& run = localization.run();
    printNote(summaryOf(localization) + u'\n' + Tr::tr("The first suspects, before any experiment:"));
    for (const RankedLine& entry : std::span(localization.lines).first(std::min(localization.lines.size(), most))) {
        if (entry.heat > 0)
            printNote(u"  %1  %2"_s.arg(lineName(run, entry.line), codeOf(run, entry.line).left(longestCode)));
    }
}

} // namespace tl::cli
