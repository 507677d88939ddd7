#pragma once

#include "core/coverage/recording.h"
#include "core/debugging/checks.h"
#include "core/localize/reports/report.h"
#include "core/store/project_file.h"

namespace tl {

/// The project's pattern for test code, which its runs share.
QString testCodePattern(const ProjectFile& project);
/// Throws Error if it is no regular expression.
void setTestCodePattern(ProjectFile& project, const QString& pattern);

/// Marks lines of a run, or takes their marks back. `sources` has, for each of the run's files, its path on this
/// machine or nothing. A mark keeps the text around its line, by which it follows an edit when the run is read again.
void markLines(ProjectFile& project, qint64 runId, const Run& run, const QStringList& sources,
               const std::vector<int>& lines, std::optional<LineMark> mark);

/// The line that a user means, whose file may be only the end of a path.
/// Throws Error if the run has no such file, or the line could be in several.
LinePlace resolveLine(const Run& run, const LinePlace& typed);

/// How an analysis differs from the same analysis of the project's run of that name.
RunDifference differenceFrom(const QString& projectPath, const QString& runName, const Localization& later,
                             const Progress& progress = {});

/// What a project's history and recommender know of a run's tests. It never changes, so threads may share it.
class TestAdviser {
public:
    /// `recommender` gives that of the corpus. It is called only if a test is a case of the history.
    TestAdviser(std::shared_ptr<const Corpus> corpus, const std::function<Recommender()>& recommender, RunPtr run);

    /// None for a test that is no case of the history.
    std::span<const Step> stepsOf(int test) const { return m_cases[test]; }
    /// The test that ran a case of the history; −1 if none did.
    int testOfCase(const QString& testCase) const;
    /// The checks that a CC test lacks.
    std::vector<SuggestedCheck> checksFor(int test, const Progress& progress = {}) const;

private:
    std::shared_ptr<const Corpus> m_corpus;
    RunPtr m_run;
    TestCases m_cases;
    std::shared_ptr<const Recommender> m_recommender;
};

/// Adds to a report what takes time: the run's warnings, the causes' rankings, the grounds of the CC verdicts, and,
/// with faulty lines, the detector's row of the cost table unless the report has rows. `adviser` may be null.
/// On a huge run only the likeliest CC tests are explained, and the row is left out.
void completeReport(FaultReport& report, const RunOrigin& origin, const TestAdviser* adviser,
                    const Progress& progress = {});

/// A report's bytes. A format that shows or names sources finds them under `sourceRoot`, which may be empty.
QByteArray writeReport(FaultReport report, const ReportFormat& format, const QString& sourceRoot,
                       const Progress& progress = {});

} // namespace tl
