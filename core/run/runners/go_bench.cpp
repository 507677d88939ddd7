#include "core/run/runners/go_bench.h"

#include "core/run/runners/go_test_process.h"

namespace tl::go {
namespace {

class Bench : public TrialBench {
public:
    Bench(const Suite& suite, int number, const Progress& progress)
        : m_folder(suite.folder), m_build(suite, u"bench-%1"_s.arg(number), progress)
    {
    }

    TrialResult run(const TrialRequest& trial, const Progress& progress) override
    {
        const QString overlay = m_build.changedOverlay(m_folder + u'/' + trial.file, trial.text);
        TrialResult result;
        for (const Package& package : m_build.packages()) {
            const QStringList names = package.ownTests(trial.tests);
            if (names.isEmpty())
                continue;
            if (!runChild(m_build.compiler(package, overlay), [&] { progress.check(); }).succeeded() ||
                !runPackage(package, names, trial.timeLimitSeconds, result, progress))
                return {.isBuilt = false};
            if (std::ranges::any_of(result.tests, &RecordedTest::timedOut))
                break;
        }
        return result;
    }

private:
    /// False if the package does not load.
    bool runPackage(const Package& package, const QStringList& names, double timeLimitSeconds, TrialResult& result,
                    const Progress& progress) const
    {
        constexpr double noLimit = 1e9;
        TestProcess tests{.process = m_build.testBinary(package),
                          .only = names,
                          .timeLimitSeconds = timeLimitSeconds > 0 ? timeLimitSeconds : noLimit,
                          .isLimitShared = true};
        tests.process.memoryLimit = trialMemoryLimit;
        QSet<QString> left(names.begin(), names.end());
        const auto addAs = [&](const QString& name, RecordedTest test) {
            test.name = package.prefix + name;
            test.failure = test.failure.remove(m_folder + u'/').trimmed();
            result.tests.push_back(std::move(test));
        };
        const auto add = [&](const RecordedTest& test) {
            if (left.remove(test.name))
                addAs(test.name, test);
            if (!isFailing(test.outcome))
                return;
            // Subtests that never started fail with the test that should have started them.
            for (const QString& name : names) {
                if (name.startsWith(test.name + u'/') && left.remove(name))
                    addAs(name, test);
            }
        };
        const TestProcessEnd end = runTestProcess(
            tests, m_build.probes(), [&](const TestEvents::Ended& ended) { add(ended.test); }, progress);
        if (end.aborted) {
            add(*end.aborted);
            // A chosen test also ends with a subtest of its own.
            for (const QString& name : std::as_const(left)) {
                if (end.aborted->name.startsWith(name + u'/'))
                    addAs(name, *end.aborted);
            }
        }
        return end.hasStartedTests || end.exit.succeeded();
    }

    QString m_folder;
    Build m_build;
};

} // namespace

std::unique_ptr<TrialBench> openBench(const Suite& suite, int number, const Progress& progress)
{
    return std::make_unique<Bench>(suite, number, progress);
}

} // namespace tl::go
