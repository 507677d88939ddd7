#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/localize/caveats.h"
#include "core/localize/reports/report.h"

#include <algorithm>

namespace tl {

namespace {

constexpr int mostRankedLines = 100;
constexpr int mostTests = 200;
/// The source is shown around this many of the best lines…
constexpr int excerptedLines = 10;
/// …this many lines to each side.
constexpr int excerptReach = 4;

constexpr auto head = R"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%2</title>
<style>
:root { color-scheme: light dark; --line: #8884; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; } h2 { margin-top: 2.2rem; } h3 { font: 600 14px ui-monospace, monospace; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: left; vertical-align: top; padding: .25rem .6rem; border-bottom: 1px solid var(--line); }
td { white-space: pre-line; overflow-wrap: break-word; }
.hot { background: rgb(230 110 0 / calc(var(--heat) * var(--heat) * .4)); }
.code td { font: 13px ui-monospace, monospace; white-space: pre-wrap; border: 0; padding: 0 .6rem; }
.code td:not(:last-child) { width: 4rem; text-align: right; opacity: .7; }
.note { border-left: 4px solid #e69f00; background: #e69f0022; padding: .4rem .8rem; }
.muted { opacity: .7; } pre { overflow-x: auto; font-size: 13px; }
</style></head><body>
)";

/// The only way that text enters the page.
QString element(const char* tag, const QString& text, const char* style = nullptr)
{
    const QString attribute = style ? u" class=\"%1\""_s.arg(QLatin1StringView(style)) : QString();
    return u"<%1%2>%3</%1>"_s.arg(QLatin1StringView(tag), attribute, text.toHtmlEscaped());
}

QString row(const QStringList& cells, double heat = 0, const char* tag = "td")
{
    QString html = heat > 0 ? uR"(<tr class="hot" style="--heat:%1">)"_s.arg(heat, 0, 'f', 2) : u"<tr>"_s;
    for (const QString& cell : cells)
        html += element(tag, cell);
    return html + u"</tr>\n"_s;
}

/// Nothing where there are no rows.
QString tableSection(const QString& title, const QString& lead, const QStringList& header, const QString& rows)
{
    if (rows.isEmpty())
        return {};
    return element("h2", title) + element("p", lead, "muted") + u"<table>"_s + row(header, 0, "th") + rows +
           u"</table>\n"_s;
}

QString rankingSection(const FaultReport& report)
{
    QString rows;
    for (const RankedLine& entry : report.ranking(report.level, mostRankedLines)) {
        if (entry.tests.failing > 0)
            rows += row(rankingRow(report, entry), entry.heat);
    }
    return tableSection(
        Tr::tr("Suspects"),
        Tr::tr("ef and ep count the failing and passing tests that run a line. A range of ranks is a tie."),
        rankingHeader(report), rows);
}

QString causeSection(const FaultReport& report, const Localization& cause, const QString& title)
{
    const Run& run = cause.run();
    QString rows;
    for (const RankedLine& entry : report.suspectsOf(cause))
        rows += row(
            {entry.rankText(), lineName(run, entry.line), codeOf(run, entry.line), reasonsOf(cause, entry).join(u' ')},
            entry.heat);
    QString html = tableSection(title, fewNames(testNames(run, cause.spectrum->testsThatAre(Role::Failing))),
                                {Tr::tr("Rank"), Tr::tr("Line"), Tr::tr("Code"), Tr::tr("Why")}, rows);
    if (const std::vector<const TriedChange*> changes = mendingChanges(cause); !changes.empty())
        html += element("p", mendingChangeCaption()) + element("pre", diffOf(run, *changes.front()));
    return html;
}

QString causesSection(const FaultReport& report)
{
    QString html =
        report.causes.empty() ? causeSection(report, *report.localization, Tr::tr("First suspects")) : QString();
    for (int number = 1; const LocalizationPtr& cause : report.causes)
        html += causeSection(report, *cause,
                             Tr::tr("Cause %1 of %2").arg(number++).arg(report.localization->groups.size()));
    return html;
}

QString uncheckedSection(const Localization& localization)
{
    QString rows;
    for (const UncheckedCode& code : uncheckedCodeOf(localization.run(), *localization.trials))
        rows += row(uncheckedRow(localization.run(), code));
    return tableSection(Tr::tr("Code that tests run and do not check"), {}, uncheckedHeader(), rows);
}

QString excerpt(const Localization& localization, int file, const std::vector<int>& centres, const QStringList& text)
{
    QString rows;
    for (int shown = 0; const int centre : centres) {
        const int first = std::max(shown + 1, centre - excerptReach);
        if (shown > 0 && first > shown + 1)
            rows += row({u"⋯"_s, {}, {}});
        shown = std::min<int>(centre + excerptReach, text.size());
        for (int number = first; number <= shown; ++number) {
            const int line = findLine(localization.run(), localization.run().files[file], number);
            const RankedLine* ranked = line < 0 ? nullptr : localization.ranked(line);
            rows += row({QString::number(number), ranked ? scoreText(ranked->score) : QString(), text[number - 1]},
                        ranked ? ranked->heat : 0);
        }
    }
    return element("h3", localization.run().files[file]) + u"<table class=\"code\">"_s + rows + u"</table>\n"_s;
}

QString sourceSection(const FaultReport& report)
{
    std::vector<RankedLine> best = report.ranking(Level::Line, excerptedLines);
    best.resize(std::min<std::size_t>(best.size(), excerptedLines));
    std::vector<int> files;
    std::map<int, std::vector<int>> centres;
    for (const RankedLine& entry : best) {
        const CodeLine& place = report.localization->run().lines[entry.line];
        if (entry.heat == 0)
            continue;
        if (!centres.contains(place.file))
            files.push_back(place.file);
        centres[place.file].push_back(place.number);
    }
    QString html;
    for (const int file : files) {
        std::ranges::sort(centres[file]);
        const std::map<int, QStringList>& kept = report.localization->run().sources;
        if (const QStringList text = kept.contains(file) ? kept.at(file) : sourceLines(report.sources.value(file));
            !text.isEmpty())
            html += excerpt(*report.localization, file, centres[file], text);
    }
    return html.isEmpty() ? html : element("h2", Tr::tr("Source")) + html;
}

QString failureSection(const Localization& localization)
{
    const Run& run = localization.run();
    QString html;
    for (const FailureGroup& group : localization.groups) {
        QString tests;
        for (const int test : group.tests) {
            const TestRecord& record = run.tests[test];
            if (localization.spectrum->roles[test] == Role::Absent)
                continue;
            tests += record.failure.isEmpty() ? element("div", record.name)
                                              : u"<details>"_s + element("summary", record.name) +
                                                    element("pre", record.failure) + u"</details>"_s;
        }
        if (!tests.isEmpty())
            html += element("h3", groupTitle(run, group)) + tests;
    }
    return html.isEmpty() ? html : element("h2", Tr::tr("Failing tests")) + html;
}

QString ccSection(const FaultReport& report)
{
    const Localization& localization = *report.localization;
    std::vector<int> tests = localization.ccTests();
    const QString lead = Tr::tr("These pass although they probably run the fault, so their checks may be weak. "
                                "The likeliest %1 of %2:")
                             .arg(std::min<qsizetype>(std::ssize(tests), mostTests))
                             .arg(tests.size());
    tests.resize(std::min<std::size_t>(tests.size(), mostTests));
    QString rows;
    for (const int test : tests) {
        const Verdict& verdict = localization.verdicts[test];
        rows += row({localization.run().tests[test].name, verdictText(verdict), percentText(verdict.probability, 0),
                     report.groundsOf(test).join(u'\n')});
    }
    return tableSection(Tr::tr("Coincidentally correct tests"), lead,
                        {Tr::tr("Test"), Tr::tr("Verdict"), Tr::tr("Probability"), Tr::tr("Why")}, rows);
}

QString costSection(const FaultReport& report)
{
    QString rows;
    for (const CostRow& cost : report.costRows)
        rows += row(costTableRow(cost));
    return tableSection(Tr::tr("Cost"), costTableCaption(), costTableHeader(), rows);
}

QString coverageSection(const Localization& localization)
{
    QString rows;
    for (const FileCoverage& file : localization.coverage)
        rows += row(coverageRow(localization.run(), file));
    return tableSection(Tr::tr("Coverage"), Tr::tr("The lines of each file that the tests run."),
                        coverageHeader(localization.run()), rows);
}

} // namespace

QByteArray htmlReport(const FaultReport& report)
{
    const Localization& localization = *report.localization;
    const QString title = Tr::tr("Faults of %1").arg(report.runName);
    QString html = QString::fromUtf8(head).arg(QLocale().bcp47Name(), title.toHtmlEscaped()) + element("h1", title) +
                   element("p", report.settingsText(), "muted") + element("p", summaryOf(localization));
    for (const QString& note : report.warnings + localization.notes)
        html += element("p", note, "note");
    html += causesSection(report) + sourceSection(report) + rankingSection(report) + failureSection(localization) +
            ccSection(report) + uncheckedSection(localization) + costSection(report) + coverageSection(localization) +
            u"</body></html>\n"_s;
    return html.toUtf8();
}

} // namespace tl
