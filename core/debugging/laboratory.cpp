#include "core/debugging/laboratory.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/coverage/source_paths.h"
#include "core/coverage/trace.h"
#include "core/localize/spectrum.h"
#include "core/run/suite_run.h"

#include <thread>

namespace tl {
namespace {

/// A trial may take so many times as long as its tests did, and a little more, before it counts as hanging.
constexpr double slowdownLimit = 5;
constexpr double leastTrialSeconds = 0.5;
constexpr double hungTestSeconds = 1;
constexpr std::size_t mostProofs = 4;

/// What tells two failures apart, less the addresses, times and temporary names that differ from run to run.
QString signatureOf(const RecordedTest& test)
{
    static const QRegularExpression unstable(
        uR"(0x[0-9a-fA-F]+|@[0-9a-f]{5,}|/tmp/\S+|\d[\d.]* ?m?s\b|goroutine \d+)"_s);
    const std::vector<TraceFrame> trace = parseTrace(test.failure);
    const QString place = trace.empty() ? QString() : trace.front().file + QString::number(trace.front().line);
    return test.timedOut ? u"hung"_s : failureMessage(test.failure).remove(unstable) + place;
}

auto keyOf(int file, const Change& change)
{
    return std::tuple(file, change.offset, change.before, change.after);
}

} // namespace

class Laboratory::Worker {
public:
    Worker(Laboratory& laboratory, int number, const Progress& progress)
        : m_lab(laboratory), m_run(laboratory.m_run), m_progress(progress),
          m_bench(runnerNamed(laboratory.m_suite.runner).openBench(laboratory.m_suite, number, progress))
    {
    }

    /// Throws Error unless a function that is broken on purpose makes a difference.
    void prove(const std::vector<PlannedTrial>& breaks)
    {
        for (const PlannedTrial& planned : breaks) {
            learnBaseline(planned, planned.tests);
            const TriedChange tried = run(planned);
            const auto differs = [](const auto& entry) {
                return entry.second != Effect::Same && entry.second != Effect::Survived;
            };
            if (std::ranges::any_of(tried.effects, differs))
                return;
        }
        throw Error(
            Tr::tr("A function was broken on purpose and its tests did not notice, so the changed source is not "
                   "what they run. They may use an installed or a prebuilt copy."));
    }

    TriedChange run(const PlannedTrial& planned)
    {
        std::vector<int> failing = planned.tests;
        std::erase_if(failing, [&](int test) { return !isFailing(m_run.tests[test].outcome); });
        learnBaseline(planned, failing);
        std::map<int, RecordedTest> results;
        TriedChange tried{planned.file, planned.change, runTests(planned, planned.change, planned.tests, results)};
        std::vector<int> broken;
        for (const auto& [test, result] : results) {
            if (isFailing(result.outcome))
                broken.push_back(test);
        }
        learnBaseline(planned, broken);
        for (const auto& [test, result] : results) {
            if (const std::optional<Effect> effect = effectOn(test, result))
                tried.effects[test] = *effect;
        }
        tried.ranWholeSuite = planned.isWholeSuite && results.size() == planned.tests.size();
        return tried;
    }

private:
    bool runTests(const PlannedTrial& planned, const Change& change, const std::vector<int>& tests,
                  std::map<int, RecordedTest>& results)
    {
        const QStringList names = testNames(m_run, tests);
        const double limit = leastTrialSeconds + slowdownLimit * m_lab.secondsOf(tests) + m_startSeconds;

        const TrialResult result =
            m_bench->run({m_run.files[planned.file], changedText(m_run.sources.at(planned.file), change).toUtf8(),
                          names, change == Change() ? unchangedSeconds + limit : limit},
                         m_progress);
        QHash<QString, int> indexes;
        for (const int test : tests)
            indexes.insert(m_run.tests[test].name, test);
        double seconds = 0;
        for (const RecordedTest& test : result.tests) {
            seconds += test.timedOut ? 0 : test.seconds;
            if (indexes.contains(test.name))
                results[indexes[test.name]] = test;
        }
        // Run by themselves, tests pay for the set-up that they shared in the suite.
        if (change == Change())
            m_startSeconds = std::max(m_startSeconds, 2 * (seconds - m_lab.secondsOf(tests)));
        return result.isBuilt;
    }

    void learnBaseline(const PlannedTrial& planned, std::vector<int> tests)
    {
        for (const int test : tests) {
            if (m_run.tests[test].timedOut)
                m_baseline[test] = {.name = {}, .outcome = Outcome::Error, .timedOut = true};
        }
        // After a test that crashes, the others need another go.
        const auto isKnown = [this](int test) { return m_baseline.contains(test); };
        std::erase_if(tests, isKnown);
        while (!tests.empty()) {
            if (!runTests(planned, {}, tests, m_baseline))
                throw Error(Tr::tr("The unchanged source does not build in a working copy."),
                            m_run.files[planned.file]);
            if (std::erase_if(tests, isKnown) == 0)
                break;
        }

        for (const int test : tests)
            m_baseline[test] = {};
    }

    std::optional<Effect> effectOn(int test, const RecordedTest& result) const
    {
        const bool failed = isFailing(m_run.tests[test].outcome);
        const auto baseline = m_baseline.find(test);
        // A test that goes otherwise by itself than it did in the suite says nothing about a change.
        if (result.outcome == Outcome::Skipped ||
            (baseline != m_baseline.end() && isFailing(baseline->second.outcome) != failed))
            return {};
        if (!isFailing(result.outcome))
            return failed ? Effect::Mended : Effect::Survived;
        if (failed)
            return signatureOf(result) == signatureOf(baseline->second) ? Effect::Same : Effect::Altered;
        const std::vector<TraceFrame> trace = parseTrace(result.failure);
        const std::vector<int> files =
            trace.empty() ? std::vector<int>() : filesMeantBy(m_run.files, trace.front().file);
        const bool isInProduct = !files.empty() && !m_isTestCode[files.front()];
        // A test that trips over a missing value has not checked it.
        static const QRegularExpression mishap(
            uR"(\A(?:[\w.]*(?:(?:Type|Attribute|Key|Index|Name|Reference)Error|(?:NullPointer|OutOfBounds|ClassCast)Exception)\b|panic: runtime error))"_s);
        const bool hasTripped = failureMessage(result.failure).contains(mishap);
        return result.timedOut || result.outcome == Outcome::Error || isInProduct || hasTripped ? Effect::Crashed
                                                                                                : Effect::Caught;
    }

    static constexpr double unchangedSeconds = 30;
    Laboratory& m_lab;
    const Run& m_run;
    const Progress& m_progress;
    std::unique_ptr<TrialBench> m_bench;
    /// How each test goes on this bench with no change.
    std::map<int, RecordedTest> m_baseline;
    double m_startSeconds = 0;
    std::vector<bool> m_isTestCode = filesLeftOutBy(m_run, {});
};

Laboratory::Laboratory(Suite suite, const Run& run, Trials known, double budgetSeconds)
    : m_suite(std::move(suite)), m_run(run), m_trials(std::move(known)), m_budgetSeconds(budgetSeconds),
      m_deadline(qRound64(1000 * budgetSeconds))
{
    m_trials.obstacle.clear();
    for (std::size_t position = 0; const TriedChange& tried : m_trials.changes)
        m_positions[keyOf(tried.file, tried.change)] = position++;
}

const TriedChange* Laboratory::find(int file, const Change& change) const
{
    const auto found = m_positions.find(keyOf(file, change));
    return found == m_positions.end() ? nullptr : &m_trials.changes[found->second];
}

const FileChanges& Laboratory::changesOf(int file)
{
    if (!m_changes.contains(file))
        m_changes[file] =
            m_run.sources.contains(file) ? changesOfFile(m_run.files[file], m_run.sources.at(file)) : FileChanges();
    return m_changes[file];
}

std::vector<int> Laboratory::testsOf(int line, Outcome outcome) const
{
    std::vector<int> tests;
    for (int index = 0; const TestRecord& test : m_run.tests) {
        if ((isFailing(test.outcome) ? Outcome::Failed : test.outcome) == outcome && hitCount(test, line) > 0)
            tests.push_back(index);
        ++index;
    }
    std::ranges::stable_sort(tests, {}, [this](int test) { return secondsOf({test}); });
    return tests;
}

double Laboratory::secondsOf(const std::vector<int>& tests) const
{
    double seconds = 0;
    for (const int test : tests)
        seconds += m_run.tests[test].timedOut ? hungTestSeconds / slowdownLimit : m_run.tests[test].seconds;
    return seconds;
}

void Laboratory::keep(const PlannedTrial& planned, const TriedChange& result)
{
    const auto [position, isNew] =
        m_positions.try_emplace(keyOf(planned.file, planned.change), m_trials.changes.size());
    if (isNew) {
        m_trials.changes.push_back(result);
        return;
    }
    TriedChange& known = m_trials.changes[position->second];
    for (const auto& [test, effect] : result.effects)
        known.effects[test] = effect;
    known.ranWholeSuite = known.ranWholeSuite || result.ranWholeSuite;
}

void Laboratory::work(const std::vector<int>& proofLines, const Planner& planner, const Listener& listener,
                      const Progress& progress)
{
    std::vector<PlannedTrial> breaks;
    for (const int line : proofLines) {
        const CodeLine& place = m_run.lines[line];
        const FileChanges::Function* function = changesOf(place.file).functionAt(place.number);
        std::vector<int> tests = testsOf(line, Outcome::Failed);
        tests = tests.empty() ? testsOf(line, Outcome::Passed) : tests;
        const auto isKnown = [&](const PlannedTrial& other) { return other.change == function->broken; };
        if (function && !tests.empty() && std::ranges::none_of(breaks, isKnown))
            breaks.push_back({place.file, function->broken, {tests.front()}});
        if (breaks.size() == mostProofs)
            break;
    }
    if (breaks.empty() || m_deadline.hasExpired())
        return;

    const std::unique_ptr<QLockFile> cacheLock = lockSuite(m_suite);
    std::stop_source stop;
    const Progress quiet({}, stop.get_token());
    const double secondsBefore = m_trials.seconds;
    // This thread keeps the time, so that the budget also holds while a bench is building.
    const std::jthread clock([&](const std::stop_token& done) {
        try {
            while (!done.stop_requested() && !m_deadline.hasExpired()) {
                progress.report(Tr::tr("Trying small changes"), qRound64(1000 * shareSpent()), 1000);
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
        } catch (const Cancelled&) {
        }
        stop.request_stop();
    });

    const auto workOn = [&](std::size_t number) {
        std::optional<Worker> worker;
        for (std::unique_lock lock(m_mutex); !stop.stop_requested();) {
            const std::optional<PlannedTrial> planned = planner();
            if (!planned && m_runningTrials == 0)
                break;
            if (!planned) {
                m_trialEnded.wait(lock);
                continue;
            }
            ++m_runningTrials;
            lock.unlock();
            std::optional<TriedChange> result;
            QString obstacle;
            try {
                if (!worker)
                    worker.emplace(*this, int(number), quiet).prove(breaks);
                result = worker->run(*planned);
            } catch (const Error& error) {
                obstacle = error.text();
            } catch (const Cancelled&) {
            }
            lock.lock();
            --m_runningTrials;
            m_trials.seconds = secondsBefore + m_budgetSeconds - secondsLeft();
            m_trials.obstacle = obstacle.isEmpty() ? m_trials.obstacle : obstacle;
            if (result) {
                keep(*planned, *result);
                listener(m_trials);
            } else {
                stop.request_stop();
            }
            m_trialEnded.notify_all();
        }
    };
    parallelFor(m_suite.jobs, workOn, m_suite.jobs);
    if (m_trials.changes.empty() && m_trials.obstacle.isEmpty() && m_deadline.hasExpired())
        m_trials.obstacle = Tr::tr("The time was up before the first change had been tried.");
}

} // namespace tl
