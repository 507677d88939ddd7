#include "core/base/tr.h"
#include "core/coverage/trace.h"
#include "core/localize/caveats.h"
#include "core/localize/reports/report.h"

namespace tl {
namespace markdown {
namespace {

constexpr std::size_t mostListed = 5;
constexpr qsizetype longestText = 300;

/// More backticks than any run of them in the text, and at least `least`.
QString fenceFor(const QString& text, int least)
{
    QString fence(least, u'`');
    while (text.contains(fence))
        fence += u'`';
    return fence;
}

QString oneLine(const QString& text)
{
    const QString line = text.simplified();
    return line.size() > longestText ? line.first(longestText) + u'…' : line;
}

QString code(const QString& text)
{
    const QString line = oneLine(text);
    const QString gap = line.contains(u'`') ? u" "_s : QString();
    return line.isEmpty() ? line : fenceFor(line, 1) + gap + line + gap + fenceFor(line, 1);
}

/// What our own sentences put between backticks stays code. All else is escaped.
QString prose(const QString& text)
{
    static const QRegularExpression markup(uR"(([\\*_\[\]<>#|~&@!$]))"_s);
    QStringList parts = text.simplified().split(u'`');
    for (qsizetype at = 0; at < parts.size(); ++at)
        parts[at] = at % 2 == 1 && at + 1 < parts.size() ? code(parts[at]) : parts[at].replace(markup, uR"(\\1)"_s);
    return parts.join(QString());
}

QString listOf(const QString& heading, const QStringList& items, qsizetype whole)
{
    if (items.isEmpty())
        return {};
    const QString more =
        whole > items.size() ? u"\n- "_s + Tr::tr("… and %1 more").arg(whole - items.size()) : QString();
    return u"\n**%1**\n\n- %2%3\n"_s.arg(heading, items.join(u"\n- "_s), more);
}

QString causeSection(const FaultReport& report, const Localization& cause)
{
    const Run& run = cause.run();
    const std::vector<int> failing = cause.spectrum->testsThatAre(Role::Failing);
    QStringList tests;
    for (const int test : std::span(failing).first(std::min(failing.size(), mostListed)))
        tests << code(run.tests[test].name) + u' ' + code(failureMessage(run.tests[test].failure).section(u'\n', 0, 0));
    QStringList suspects;
    for (const RankedLine& entry : report.suspectsOf(cause)) {
        suspects << u"**%1** %2 %3  \n  %4"_s.arg(entry.rankText(), code(lineName(run, entry.line)),
                                                  code(codeOf(run, entry.line)),
                                                  prose(reasonsOf(cause, entry).mid(0, 2).join(u' ')));
    }
    QString text =
        listOf(Tr::tr("Failing tests"), tests, std::ssize(failing)) + listOf(Tr::tr("Suspects"), suspects, 0);
    if (const std::vector<const TriedChange*> changes = mendingChanges(cause); !changes.empty()) {
        const QString diff = diffOf(run, *changes.front());
        text += u"\n**%1**\n\n%2diff\n%3%2\n"_s.arg(mendingChangeCaption(), fenceFor(diff, 3), diff);
    }
    return text;
}

QString weakTestsSection(const FaultReport& report)
{
    const Localization& localization = *report.localization;
    const std::vector<int> weak = localization.ccTests();
    QStringList items;
    for (const int test : std::span(weak).first(std::min(weak.size(), mostListed))) {
        const auto why = report.explanations.find(test);
        const QString advice = why == report.explanations.end() ? QString() : why->second.advice.join(u' ');
        items << code(localization.run().tests[test].name) + u' ' +
                     prose(advice.isEmpty() ? verdictText(localization.verdicts[test]) : advice);
    }
    return listOf(Tr::tr("Weak tests"), items, std::ssize(weak));
}

QString uncheckedCodeSection(const Localization& localization)
{
    const Run& run = localization.run();
    const std::vector<UncheckedCode> unchecked = uncheckedCodeOf(run, *localization.trials);
    QStringList items;
    for (const UncheckedCode& found : std::span(unchecked).first(std::min(unchecked.size(), 4 * mostListed))) {
        const QStringList row = uncheckedRow(run, found);
        items << Tr::tr("%1 %2: these tests still pass %3: %4")
                     .arg(code(row[0]), code(row[1]), prose(row[2]), code(row[3]));
    }
    return listOf(Tr::tr("Code that tests run and do not check"), items, std::ssize(unchecked));
}

QString differenceSection(const RunDifference& difference)
{
    QStringList items;
    for (const auto& [title, names] :
         {std::pair(Tr::tr("Newly failing"), difference.newlyFailing), {Tr::tr("Mended"), difference.mended}}) {
        if (!names.isEmpty())
            items << Tr::tr("%1: %2").arg(title, code(fewNames(names)));
    }
    return listOf(prose(Tr::tr("Since the run %1").arg(difference.earlierName)), items, 0);
}

} // namespace
} // namespace markdown

QByteArray markdownReport(const FaultReport& report)
{
    using namespace markdown;
    const Localization& localization = *report.localization;
    QString text = u"## %1\n\n%2\n"_s.arg(prose(Tr::tr("Faults of %1").arg(report.runName)), summaryOf(localization));
    for (const QString& warning : report.warnings.mid(0, mostListed) + localization.notes)
        text += warning.isEmpty() ? QString() : u"\n> %1\n"_s.arg(prose(oneLine(warning)));
    if (report.difference)
        text += differenceSection(*report.difference);
    if (report.causes.empty())
        text += causeSection(report, localization);
    for (int number = 1; const LocalizationPtr& cause : report.causes)
        text += u"\n### %1\n"_s.arg(Tr::tr("Cause %1 of %2").arg(number++).arg(localization.groups.size())) +
                causeSection(report, *cause);
    return (text + weakTestsSection(report) + uncheckedCodeSection(localization)).toUtf8();
}

} // namespace tl
