#include "core/assisting/findings.h"
#include "core/assisting/tool_answers.h"
#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/coverage/trace.h"
#include "core/debugging/diagnosing.h"
#include "core/debugging/experiments.h"
#include "core/debugging/localizing.h"
#include "core/localize/caveats.h"
#include "core/run/find_suite.h"

namespace tl {
namespace {

constexpr std::size_t mostTestsTold = 3;
constexpr qsizetype mostNotesTold = 3;
constexpr qsizetype longestTold = 300;

/// The command is the one that the user last ran the folder with, or else the usual one.
Suite suiteToDiagnose(const ProjectFile& project, const QString& folder, const Progress& progress)
{
    for (const RunSummary& run : listRuns(project)) {
        if (const RunOrigin origin = loadRunOrigin(project, run.id);
            !origin.suite.runner.isEmpty() && origin.sourceRoot == folder)
            return suiteOf(origin, progress);
    }
    return findSuites(folder, {}, {}, progress).front();
}

std::vector<int> firstTests(std::vector<int> tests)
{
    tests.resize(std::min(tests.size(), mostTestsTold));
    return tests;
}

QJsonObject causeJson(const FaultReport& report, const Localization& cause)
{
    const Run& run = cause.run();
    const auto failureJson = [&](int test) {
        return QJsonObject{{"test", run.tests[test].name},
                           {"message", shortened(failureMessage(run.tests[test].failure), longestTold)}};
    };
    const auto suspectJson = [&](const RankedLine& entry) {
        return QJsonObject{{"place", lineName(run, entry.line)},
                           {"function", functionOf(run, entry.line)},
                           {"code", shortened(codeOf(run, entry.line), longestTold)},
                           {"why", shortened(reasonsOf(cause, entry).mid(0, 2).join(u' '), longestTold)}};
    };
    QJsonObject json{{"failing", jsonArrayOf(firstTests(cause.spectrum->testsThatAre(Role::Failing)), failureJson)},
                     {"suspects", jsonArrayOf(report.suspectsOf(cause), suspectJson)}};
    if (const std::vector<const TriedChange*> changes = mendingChanges(cause); !changes.empty())
        json[u"mendingChange"] = diffOf(run, *changes.front());
    return json;
}

} // namespace

QJsonObject diagnosisAnswer(const Assistant& assistant, int budgetSeconds, const Progress& progress)
{
    ProjectFile project = ProjectFile::open(assistant.place.project);
    const Suite suite = suiteToDiagnose(project, assistant.place.folder, progress);
    const Recording recording = recordFolder(suite, {}, {}, progress);
    progress.check();
    const qint64 id = storeRecording(project, recording);
    FaultReport report = reportOfRun(assistant, openRun(project, id, progress), progress);
    if (budgetSeconds > 0 && report.localization->testCount().failing > 0) {
        saveTrials(project, id,
                   experiment(
                       suite, report.localization, {double(budgetSeconds)}, [](const Trials&) {}, progress));
        report = reportOfRun(assistant, openRun(project, id, progress), progress);
    }

    const Localization& localization = *report.localization;
    const auto weakJson = [&](int test) {
        return QJsonObject{{"test", localization.run().tests[test].name},
                           {"why", shortened(report.groundsOf(test).join(u' '), 2 * longestTold)}};
    };
    return {{"command", commandText(suite.command)},
            {"summary", summaryOf(localization)},
            {"failed", int(localization.testCount().failing)},
            {"passed", int(localization.testCount().passing)},
            {"notes", jsonArrayOf((report.warnings + localization.notes).mid(0, mostNotesTold),
                                  [](const QString& note) { return shortened(note, longestTold); })},
            {"causes", jsonArrayOf(causesOf(report), [&](const auto& cause) { return causeJson(report, *cause); })},
            {"weakTests", jsonArrayOf(firstTests(localization.ccTests()), weakJson)}};
}

} // namespace tl
