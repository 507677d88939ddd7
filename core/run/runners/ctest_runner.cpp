#include "core/run/runners/ctest_runner.h"

#include "core/base/tr.h"
#include "core/run/runners/cmake_project.h"
#include "core/run/runners/ctest_results.h"
#include "core/run/runners/ctest_round.h"

#include <QDir>

namespace tl {
namespace ctest {
namespace {

constexpr QStringView testFiles = uR"((?i)(^|/)[^/]*test.*\.(c|cc|cpp|cxx)$)";

QStringList usualCommand(const QString& folder)
{
    static const QRegularExpression tests(
        uR"((?i)\b(add_test|enable_testing|\w+_(discover|add)_tests)\s*\(|\(\s*CTest\s*\))"_s);
    if (!QFile::exists(folder + u"/CMakeLists.txt"_s) || !cmakeFilesMention(folder, tests))
        return {};
    const QString build = usersBuildFolder(folder, {});
    if (build.isEmpty() || build == folder)
        return {u"ctest"_s};
    return {u"ctest"_s, u"--test-dir"_s, QDir(folder).relativeFilePath(build)};
}

void record(const Suite& suite, Recorder& recorder)
{
    const Progress& progress = recorder.progress();
    CMakeBuild build(suite, 0, progress, [&](const QByteArray& output) { recorder.print(output); });
    const QHash<QString, std::set<int>> code = codeLinesOf(build.folder(), progress);
    for (const auto& [file, lines] : code.asKeyValueRange())
        recorder.addCodeLines(file, {lines.begin(), lines.end()});
    progress.report(Tr::tr("Running the tests"));
    Launcher launcher;
    const Plan plan(build, launcher, progress);
    recorder.expect(std::ssize(plan.units()));
    Round round(build.copy().path(), launcher, 0, progress);
    for (const Unit* unit : plan.choose([&](const QString& name) { return recorder.wants(name); })) {
        RecordedTest test = round.run(*unit, recorder.timeLimitSeconds());
        if (isFailing(test.outcome))
            recorder.print(u"%1\n%2\n\n"_s.arg(test.name, test.failure).toUtf8());
        recorder.add(std::move(test));
    }
}

class Bench : public TrialBench {
public:
    Bench(const Suite& suite, int number, const Progress& progress)
        : m_build(suite, number, progress), m_plan(m_build, m_launcher, progress)
    {
    }

    /// It builds only the targets that the tests are known to load. If they turn out to load another, which may have
    /// been out of date, they run again.
    TrialResult run(const TrialRequest& trial, const Progress& progress) override
    {
        m_build.copy().change(trial.file, trial.text);
        const QSet<QString> wanted(trial.tests.begin(), trial.tests.end());
        const std::vector<const Unit*> units =
            m_plan.choose([&](const QString& name) { return wanted.contains(name); });
        while (true) {
            const QSet<QString> targets = targetsOf(units);
            if (!m_build.buildsTrial(targets.values(), progress))
                return {.isBuilt = false};
            TrialResult result = runUnits(units, wanted, trial.timeLimitSeconds, progress);
            if (targetsOf(units) == targets)
                return result;
        }
    }

private:
    QSet<QString> targetsOf(const std::vector<const Unit*>& units) const
    {
        QSet<QString> targets;
        for (const Unit* unit : units) {
            targets += m_loadedTargets.value(unit->test);
            targets << m_build.targetOf(unit->test->process.words.value(0));
        }
        targets.remove({});
        return targets;
    }

    TrialResult runUnits(const std::vector<const Unit*>& units, const QSet<QString>& wanted, double seconds,
                         const Progress& progress)
    {
        TrialResult result;
        Round round(m_build.copy().path(), m_launcher, trialMemoryLimit, progress);
        bool isOver = false;
        for (const Unit* unit : units) {
            if (isOver && unit->test->list(u"FIXTURES_CLEANUP").isEmpty())
                continue;
            constexpr double leastSeconds = 0.5;
            RecordedTest test = round.run(*unit, std::max(seconds, leastSeconds));
            seconds -= test.seconds;
            isOver = isOver || test.timedOut || seconds < 0;
            for (const QString& module : round.takeModules())
                m_loadedTargets[unit->test] << m_build.targetOf(module);
            if (wanted.contains(test.name)) {
                test.failure.remove(m_build.copy().path() + u'/');
                result.tests.push_back(std::move(test));
            }
        }
        return result;
    }

    CMakeBuild m_build;
    Launcher m_launcher;
    Plan m_plan;
    QHash<const Test*, QSet<QString>> m_loadedTargets;
};

std::unique_ptr<TrialBench> openBench(const Suite& suite, int number, const Progress& progress)
{
    return std::make_unique<Bench>(suite, number, progress);
}

} // namespace
} // namespace ctest

const RunnerKind ctestRunner{"ctest",       ctest::testFiles, ctest::usualCommand, ctest::startsCtest,
                             ctest::record, ctest::openBench};

} // namespace tl
