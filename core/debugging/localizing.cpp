#include "core/debugging/localizing.h"

#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/coverage/mark_anchors.h"
#include "core/coverage/source_paths.h"
#include "core/debugging/runs.h"
#include "core/localize/causes.h"
#include "core/recommend/recommender.h"
#include "core/store/run_marks.h"

#include <algorithm>

namespace tl {

namespace {

constexpr auto patternSetting = "test_code_pattern"_L1;

/// How many hits may be read to explain verdicts: a few tenths of a second.
constexpr qint64 explainingBudget = 100'000'000;
/// So many verdicts are explained whatever it takes.
constexpr qint64 leastExplained = 10;
constexpr std::size_t reportedCauses = 5;

void explainVerdicts(FaultReport& report, const Progress& progress)
{
    const Localization& localization = *report.localization;
    qint64 workEach = std::ssize(localization.run().tests);
    for (const int test : localization.spectrum->testsThatAre(Role::Failing))
        workEach += std::ssize(localization.run().tests[test].hits);

    const std::vector<int> tests = localization.ccTests();
    const qint64 count = std::min<qint64>(std::ssize(tests), leastExplained + explainingBudget / (workEach + 1));
    for (qint64 at = 0; at < count; ++at) {
        progress.report(Tr::tr("Explaining the verdicts"), at, count);
        report.explanations[tests[at]] = explain(localization, tests[at]);
    }
}

void addAdvice(FaultReport& report, const TestAdviser& adviser, const Progress& progress)
{
    const Run& run = report.localization->run();
    for (int test = 0; test < std::ssize(run.tests); ++test) {
        if (adviser.stepsOf(test).empty())
            continue;
        progress.report(Tr::tr("Suggesting checks"), test, std::ssize(run.tests));
        TestAdvice& advice = report.advice[test];
        advice.fields[u"steps"] = stepsJson(adviser.stepsOf(test));
        if (!report.localization->verdicts[test].isCc)
            continue;
        const std::vector<SuggestedCheck> checks = adviser.checksFor(test, progress.silent());
        advice.fields[u"suggestedChecks"] = checksJson(checks, run);
        for (const SuggestedCheck& check : checks)
            advice.checks << Tr::tr("Add the check %1. %2").arg(check.function, check.reason);
    }
}

} // namespace

QString testCodePattern(const ProjectFile& project)
{
    return project.setting(patternSetting, defaultTestCodePattern());
}

void setTestCodePattern(ProjectFile& project, const QString& pattern)
{
    project.setSetting(patternSetting, testCodeExpression(pattern).pattern());
}

void markLines(ProjectFile& project, qint64 runId, const Run& run, const QStringList& sources,
               const std::vector<int>& lines, std::optional<LineMark> mark)
{
    QHash<int, QStringList> texts;
    for (const int index : lines) {
        const CodeLine& line = run.lines[index];
        if (!texts.contains(line.file))
            texts.insert(line.file, sourceLines(sources.value(line.file)));
        setLineMark(project, runId, {run.files[line.file], line.number}, mark,
                    contextOfLine(texts[line.file], line.number));
    }
}

LinePlace resolveLine(const Run& run, const LinePlace& typed)
{
    const auto& [path, number] = typed;
    const std::vector<int> meant = filesMeantBy(run.files, path);
    if (meant.empty())
        throw Error(Tr::tr("The run has no file '%1'.").arg(path));
    QStringList files;
    for (const int file : meant) {
        if (findLine(run, run.files[file], number) >= 0)
            files << run.files[file];
    }
    if (files.size() > 1)
        throw Error(Tr::tr("'%1' could be any of these files: %2.").arg(path, files.join(u", "_s)));
    return {files.value(0, run.files[meant.front()]), number};
}

RunDifference differenceFrom(const QString& projectPath, const QString& runName, const Localization& later,
                             const Progress& progress)
{
    const ProjectFile project = ProjectFile::open(projectPath);
    OpenRun earlier = openRun(project, findRun(project, runName), progress);
    LocalizeOptions options = later.options;
    options.scope.failingTests.clear();
    const LocalizationPtr analysis =
        localize(std::make_shared<const Run>(std::move(earlier.run)), options, earlier.marks, progress, {},
                 std::make_shared<const Trials>(std::move(earlier.trials)));
    return differenceOf(*analysis, earlier.name, later);
}

TestAdviser::TestAdviser(std::shared_ptr<const Corpus> corpus, const std::function<Recommender()>& recommender,
                         RunPtr run)
    : m_corpus(std::move(corpus)), m_run(std::move(run)), m_cases(linkCases(*m_corpus, *m_run))
{
    if (!std::ranges::all_of(m_cases, &std::span<const Step>::empty))
        m_recommender = std::make_shared<const Recommender>(recommender());
}

int TestAdviser::testOfCase(const QString& testCase) const
{
    const auto found = std::ranges::find_if(
        m_cases, [&](std::span<const Step> steps) { return !steps.empty() && steps.front().testCase == testCase; });
    return found == m_cases.end() ? -1 : static_cast<int>(found - m_cases.begin());
}

std::vector<SuggestedCheck> TestAdviser::checksFor(int test, const Progress& progress) const
{
    if (!m_recommender)
        return {};
    return suggestChecks(*m_corpus, *m_recommender, *m_run, m_cases, test, progress);
}

void completeReport(FaultReport& report, const RunOrigin& origin, const TestAdviser* adviser, const Progress& progress)
{
    const Localization& localization = *report.localization;
    for (const Error& warning : origin.warnings)
        report.warnings << warning.text();
    report.suite = origin.suite;
    if (!localization.run().sources.empty())
        report.causes = rankCauses(report.localization, reportedCauses, progress);
    explainVerdicts(report, progress);
    if (adviser)
        addAdvice(report, *adviser, progress);
    if (localization.costs && report.costRows.empty() && isQuickToCost(localization))
        report.costRows = {costRowOf(localization, progress)};
}

QByteArray writeReport(FaultReport report, const ReportFormat& format, const QString& sourceRoot,
                       const Progress& progress)
{
    if (format.usesSources) {
        report.sourceRoot = sourceRoot;
        report.sources = locateSources(report.localization->run().files, sourceRoot, progress);
    }
    return format.write(report);
}

} // namespace tl
