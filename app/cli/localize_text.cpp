#include "localize_text.h"

#include "terminal.h"

#include "core/base/tr.h"
#include "core/localize/caveats.h"

namespace tl::cli {

namespace {

constexpr int mostLines = 20;
constexpr int mostTests = 5;
constexpr int mostNamesOfGroup = 3;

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

void printGroups(const Localization& localization)
{
    if (localization.groups.size() < 2)
        return;
    printHeading(Tr::tr("Groups of failing tests (choose one with --group):"));
    std::vector<QStringList> rows;
    for (const FailureGroup& group : localization.groups) {
        QStringList names = testNames(localization.run(), group.tests);
        if (names.size() > mostNamesOfGroup)
            names = names.first(mostNamesOfGroup) << u"…"_s;
        rows.push_back({QString::number(rows.size() + 1), groupTitle(localization.run(), group), names.join(u", "_s)});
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
    printHeading(Tr::tr("Passing tests that may run the fault, and so have a weak check:"));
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
}

} // namespace tl::cli
