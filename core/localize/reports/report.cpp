#include "core/localize/reports/report.h"

#include "core/base/tr.h"
#include "core/localize/caveats.h"

#include <QJsonArray>
#include <array>

namespace tl {

namespace {

constexpr std::array formats{
    ReportFormat{"html", QT_TRANSLATE_NOOP("Tr", "HTML report"), htmlReport, true},
    ReportFormat{"csv", QT_TRANSLATE_NOOP("Tr", "CSV ranking"), csvReport},
    ReportFormat{"json", QT_TRANSLATE_NOOP("Tr", "JSON analysis"), jsonReport},
    ReportFormat{"sarif", QT_TRANSLATE_NOOP("Tr", "SARIF results"), sarifReport, true},
    ReportFormat{"md", QT_TRANSLATE_NOOP("Tr", "Markdown summary"), markdownReport},
};

constexpr double hugeScore = 1e6;

bool namesFunctions(const FaultReport& report)
{
    return report.level != Level::File && !report.localization->functions.empty();
}

} // namespace

std::vector<RankedLine> FaultReport::ranking(Level of, int most) const
{
    std::vector<RankedLine> entries = filteredRanking(*localization, of, filter);
    entries.resize(std::min<std::size_t>(entries.size(), top > 0 ? top : most));
    return entries;
}

QStringList FaultReport::groundsOf(int test) const
{
    QStringList grounds;
    if (const auto found = explanations.find(test); found != explanations.end()) {
        const Run& run = localization->run();
        const Explanation& why = found->second;
        grounds << why.reason << why.advice;
        if (why.nearestFailing >= 0) {
            grounds << Tr::tr("The nearest failing test is %1, with %2 of their lines in common.")
                           .arg(run.tests[why.nearestFailing].name, percentText(why.similarity, 0));
        }
        QStringList shared;
        for (const int line : why.sharedLines)
            shared << shortLineName(run, line);
        if (!shared.isEmpty())
            grounds << Tr::tr("Both run %1.").arg(shared.join(u", "_s));
    }
    if (const auto found = advice.find(test); found != advice.end())
        grounds << found->second.checks;
    return grounds;
}

std::vector<RankedLine> FaultReport::suspectsOf(const Localization& cause) const
{
    constexpr std::size_t most = 5;
    std::vector<RankedLine> lines = filteredRanking(cause, Level::Line, filter);
    std::erase_if(lines, [](const RankedLine& entry) { return entry.heat == 0; });
    lines.resize(std::min(lines.size(), most));
    return lines;
}

QString FaultReport::settingsText() const
{
    const LocalizeOptions& options = localization->options;
    return Tr::tr("Formula %1, detector %2, strategy %3")
        .arg(options.formula, options.detector, strategyNames()[static_cast<int>(options.strategy)]);
}

std::span<const ReportFormat> reportFormats()
{
    return formats;
}

QStringList rankingHeader(const FaultReport& report)
{
    QStringList header{Tr::tr("Rank")};
    if (report.localization->handlesCcTests())
        header << Tr::tr("Before");
    header << Tr::tr("Score") << u"ef"_s << u"ep"_s
           << (report.level == Level::Line ? Tr::tr("Line") : Tr::tr("Best line"));
    if (namesFunctions(report))
        header << Tr::tr("Function");
    return header << Tr::tr("Mark");
}

QStringList rankingRow(const FaultReport& report, const RankedLine& entry)
{
    const Run& run = report.localization->run();
    QStringList row{entry.rankText()};
    if (report.localization->handlesCcTests())
        row << entry.before.rankText();
    row << scoreText(entry.score) << QString::number(entry.tests.failing) << QString::number(entry.tests.passing)
        << lineName(run, entry.line);
    if (namesFunctions(report))
        row << functionOf(run, entry.line);
    return row << markText(*report.localization, entry);
}

QStringList coverageHeader(const Run& run)
{
    QStringList header{Tr::tr("File"), Tr::tr("Lines run"), Tr::tr("By failing tests")};
    return run.listsUnexecutedLines ? header << Tr::tr("Coverage") : header;
}

QStringList coverageRow(const Run& run, const FileCoverage& file)
{
    QStringList row{run.files[file.file], QString::number(file.executed), QString::number(file.executedByFailing)};
    if (const std::optional<double> share = coverageShare(run, file))
        row << percentText(*share);
    return row;
}

QStringList uncheckedHeader()
{
    return {Tr::tr("Line"), Tr::tr("Function"), Tr::tr("The tests still pass"), Tr::tr("Tests")};
}

QStringList uncheckedRow(const Run& run, const UncheckedCode& code)
{
    return {run.files[code.file] + u':' + QString::number(code.change.line), code.function, changeText(code.change),
            fewNames(testNames(run, code.tests))};
}

QJsonObject uncheckedJson(const Run& run, const UncheckedCode& code)
{
    return {{u"function"_s, code.function},
            {u"file"_s, run.files[code.file]},
            {u"line"_s, code.change.line},
            {u"change"_s, changeText(code.change)},
            {u"tests"_s, QJsonArray::fromStringList(testNames(run, code.tests))}};
}

QString fewNames(const QStringList& names)
{
    constexpr qsizetype most = 3;
    const QString first = names.mid(0, most).join(u", "_s);
    return names.size() <= most ? first : Tr::tr("%1 and %2 more").arg(first, QLocale().toString(names.size() - most));
}

QString markText(const Localization& localization, const RankedLine& entry)
{
    if (entry.isFaulty || entry.isInnocent)
        return entry.isFaulty ? Tr::tr("faulty") : Tr::tr("innocent");
    return localization.isTraced[entry.line] ? Tr::tr("in trace") : QString();
}

QString scoreText(double score)
{
    return score < hugeScore ? QLocale().toString(score, 'f', 3) : QLocale().toString(score, 'g', 3);
}

} // namespace tl
