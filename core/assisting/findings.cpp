#include "core/assisting/findings.h"

#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/coverage/line_map.h"
#include "core/coverage/source_paths.h"
#include "core/debugging/current_source.h"
#include "core/debugging/localizing.h"
#include "core/recommend/project_index.h"

#include <QRegularExpression>

#include <algorithm>

namespace tl {
namespace {

/// More marks than these in an editor would be noise.
constexpr std::size_t mostWeakTests = 10;
constexpr double leastHeatOfWarning = 0.9;

/// The line, from 1, nearest to `near` that has the test's own name; `near` if none has. The file may have been edited
/// since the run.
int lineOfTest(const QString& name, const QStringList& lines, int near)
{
    static const QRegularExpression around(uR"([\[(].*$|^[^\[(]*(?:::|[.#>] ?))"_s);
    const QRegularExpression own(uR"((?<!\w)%1(?!\w))"_s.arg(QRegularExpression::escape(QString(name).remove(around))));
    for (int distance = 0; distance < std::max<qsizetype>(near, lines.size()); ++distance) {
        for (const int line : {near - distance, near + distance}) {
            if (lines.value(line - 1).contains(own))
                return line;
        }
    }
    return near;
}

class FindingCollector {
public:
    FindingCollector(const FaultReport& report, const Progress& progress)
        : m_report(report), m_run(report.localization->run()),
          m_paths(locateSources(m_run.files, report.sourceRoot, progress))
    {
    }

    RunFindings collect(const Corpus& corpus)
    {
        for (const LocalizationPtr& cause : causesOf(m_report)) {
            for (const RankedLine& entry : m_report.suspectsOf(*cause))
                addSuspect(*cause, entry);
        }
        addWeakTests(corpus);
        for (const UncheckedCode& code : uncheckedCodeOf(m_run, *m_report.localization->trials)) {
            const QString message = Tr::tr("These tests still pass %1: %2")
                                        .arg(changeText(code.change), fewNames(testNames(m_run, code.tests)));
            addToSource(code.file, {code.change.line - 1, u"unchecked-code"_s, message});
        }
        return std::move(m_findings);
    }

private:
    void addSuspect(const Localization& cause, const RankedLine& entry)
    {
        const QString failing = fewNames(testNames(m_run, cause.spectrum->testsThatAre(Role::Failing)));
        const QString message = Tr::tr("Suspect %1. %2\nFailing tests: %3")
                                    .arg(entry.rankText(), reasonsOf(cause, entry).mid(0, 2).join(u' '), failing);
        const CodeLine& line = m_run.lines[entry.line];
        addToSource(line.file, {line.number - 1, u"suspicious-line"_s, message, entry.heat >= leastHeatOfWarning});
    }

    void addWeakTests(const Corpus& corpus)
    {
        std::vector<int> tests = m_report.localization->ccTests();
        tests.resize(std::min(tests.size(), mostWeakTests));
        const TestCases cases = tests.empty() ? TestCases() : linkCases(corpus, m_run);
        for (const int test : tests) {
            const TestRecord& record = m_run.tests[test];
            const Location place = !record.file.isEmpty()
                                       ? Location{resolvedPath(m_report.sourceRoot, record.file), record.line}
                                   : !cases[test].empty() ? cases[test].front().location
                                                          : Location();
            if (place.file.isEmpty())
                continue;
            FileFindings& file = m_findings[resolvedLinks(place.file)];
            if (file.lines.isEmpty())
                file.lines = sourceLines(place.file);
            const QString message =
                Tr::tr("This test may run the fault and miss it.") + u' ' + m_report.groundsOf(test).join(u' ');
            file.findings.push_back({lineOfTest(record.name, file.lines, place.line) - 1, u"weak-test"_s, message,
                                     m_report.localization->verdicts[test].lacks != Verdict::Lack::Untried});
        }
    }

    /// The finding has its line in the run.
    void addToSource(int index, Finding finding)
    {
        if (m_paths[index].isEmpty())
            return;
        FileFindings& file = m_findings[resolvedLinks(m_paths[index])];
        const CurrentSource source = currentSource(m_run, m_run.files[index], m_paths[index]);
        file.lines = source.lines;
        finding.line = source.numberOf(finding.line + 1) - 1;
        file.findings.push_back(std::move(finding));
    }

    const FaultReport& m_report;
    const Run& m_run;
    QStringList m_paths;
    RunFindings m_findings;
};

} // namespace

std::vector<Finding> FileFindings::placedIn(const QStringList& current) const
{
    const std::vector<int> numbers = mapLines(lines, current, EditedLines::Drop);
    std::vector<Finding> placed;
    for (Finding finding : findings) {
        finding.line = finding.line >= 0 && finding.line < lines.size() ? numbers[finding.line + 1] - 1 : -1;
        if (finding.line >= 0)
            placed.push_back(std::move(finding));
    }
    return placed;
}

FaultReport reportOfRun(const Assistant& assistant, OpenRun opened, const Progress& progress)
{
    LocalizeOptions options;
    options.scope.testCodePattern = testCodePattern(ProjectFile::open(assistant.place.project));
    const auto run = std::make_shared<const Run>(std::move(opened.run));
    FaultReport report{
        localize(run, options, opened.marks, progress, {}, std::make_shared<const Trials>(std::move(opened.trials))),
        opened.name};
    report.sourceRoot = opened.origin.sourceRoot.isEmpty() ? assistant.place.folder : opened.origin.sourceRoot;
    const TestAdviser adviser(
        assistant.recommender().index().corpus, [&] { return assistant.recommender(); }, run);
    completeReport(report, opened.origin, &adviser, progress);
    return report;
}

std::vector<LocalizationPtr> causesOf(const FaultReport& report)
{
    if (report.localization->testCount().failing == 0)
        return {};
    return report.causes.empty() ? std::vector{report.localization} : report.causes;
}

RunFindings findingsOfLatestRun(const Assistant& assistant, const Progress& progress)
{
    const ProjectFile project = ProjectFile::open(assistant.place.project);
    if (listRuns(project).empty())
        return {};
    const FaultReport report = reportOfRun(assistant, openRun(project, findRun(project), progress), progress);
    return FindingCollector(report, progress).collect(assistant.recommender().corpus());
}

std::vector<Finding> findingsOfText(const Assistant& assistant, const EditedFile& file)
{
    std::vector<Finding> findings;
    for (const auto& [line, text] : assistant.definitions.undefinedIn(file))
        findings.push_back({line, u"undefined-step"_s, Tr::tr("No definition matches the step “%1”.").arg(text), true});
    return findings;
}

} // namespace tl
