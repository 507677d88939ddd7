#include "core/debugging/experiments.h"

#include "core/localize/causes.h"

#include <deque>
#include <set>

namespace tl {
namespace {

constexpr std::size_t mostSuspects = 80;
constexpr std::size_t mostChangesOfLine = 40;
constexpr std::size_t mostCauses = 4;
/// A change meets this many failing tests first, and the others only if it mends one.
constexpr std::size_t firstFailingTests = 8;
/// Likewise for the passing tests of its line, before the whole suite.
constexpr std::size_t firstPassingTests = 25;
constexpr int mostWholeSuiteTrials = 3;
/// Before an early stop, the changes of this many of the best suspects are tried, which may mend the tests as well.
constexpr std::size_t rivals = 10;
/// Unless asked for more, the search ends at this Candidate::order, after some 400 changes. On real faults the ranking
/// had settled by then.
constexpr std::size_t lastUsualOrder = 160;
/// The search for the fault leaves the rest of the budget to the CC tests.
constexpr double searchShare = 0.8;
constexpr int changesForVerdict = 8;

/// At most `count` tests, from all over the list, so that the cases of one parameterized test do not crowd it.
std::vector<int> spreadOf(std::vector<int> tests, std::size_t count)
{
    std::ranges::sort(tests);
    std::vector<int> chosen;
    for (std::size_t at = 0; at < std::min(count, tests.size()); ++at)
        chosen.push_back(tests[at * tests.size() / std::min(count, tests.size())]);
    return chosen;
}

class Experiments {
public:
    Experiments(const Suite& suite, LocalizationPtr localization, ExperimentOptions options)
        : m_start(std::move(localization)), m_run(m_start->run()), m_options(std::move(options)),
          m_lab(suite, m_run, *m_start->trials, m_options.budgetSeconds)
    {
    }

    Trials run(const Laboratory::Listener& listener, const Progress& progress)
    {
        const std::vector<int> lines = suspects();
        if (m_start->faultyLines.empty() || !m_options.focus.empty())
            planSearch(lines);
        m_lab.work(
            lines, [this] { return next(); }, listener, progress);
        return m_lab.trials();
    }

private:
    struct Candidate {
        int line = 0;
        /// Of its line among the suspects, from 0.
        std::size_t position = 0;
        Change change;
        /// The lower, the sooner it is tried.
        std::size_t order = 0;
    };

    /// The rankings of the whole and of each cause take turns.
    std::vector<int> suspects() const
    {
        if (!m_options.focus.empty())
            return m_options.focus;
        std::vector<LocalizationPtr> rankings = rankCauses(m_start, mostCauses);
        rankings.insert(rankings.begin(), m_start);
        std::vector<int> lines = m_start->faultyLines;
        const std::size_t most = mostSuspects + m_lab.trials().changes.size() / mostChangesOfLine * 4;
        for (std::size_t position = 0; position < m_start->lines.size() && lines.size() < most; ++position) {
            for (const LocalizationPtr& ranking : rankings) {
                const RankedLine* entry = position < ranking->lines.size() ? &ranking->lines[position] : nullptr;
                if (entry && entry->heat > 0 && std::ranges::count(lines, entry->line) == 0)
                    lines.push_back(entry->line);
            }
        }
        return lines;
    }

    std::span<const Change> changesAt(int line)
    {
        const auto& byLine = m_lab.changesOf(m_run.lines[line].file).byLine;
        const auto found = byLine.find(m_run.lines[line].number);
        return found == byLine.end()
                   ? std::span<const Change>()
                   : std::span(found->second).first(std::min(found->second.size(), mostChangesOfLine));
    }

    /// The better a suspect, the more of its changes come before the first of a worse one.
    void planSearch(const std::vector<int>& lines)
    {
        for (std::size_t position = 0; position < lines.size(); ++position) {
            for (std::size_t turn = 0; const Change& change : changesAt(lines[position]))
                m_search.push_back({lines[position], position, change, (position + 3) * (turn++ + 2)});
        }
        std::ranges::stable_sort(m_search, {}, &Candidate::order);
    }

    std::vector<int> failingTestsOf(int line) const
    {
        std::vector<int> tests = m_lab.testsOf(line, Outcome::Failed);
        std::erase_if(tests, [this](int test) { return m_start->spectrum->roles[test] != Role::Failing; });
        return tests;
    }

    std::optional<PlannedTrial> next()
    {
        if (std::optional<PlannedTrial> trial = followUp())
            return trial;
        while (!m_search.empty() && (m_lab.shareSpent() < searchShare || !m_options.focus.empty())) {
            const Candidate candidate = m_search.front();
            m_search.pop_front();
            const int file = m_run.lines[candidate.line].file;
            if (m_lab.find(file, candidate.change) || isNeedless(candidate))
                continue;
            std::vector<int> tests = spreadOf(failingTestsOf(candidate.line), firstFailingTests);
            if (tests.empty())
                tests = spreadOf(m_lab.testsOf(candidate.line, Outcome::Passed), firstPassingTests);
            return PlannedTrial{file, candidate.change, tests};
        }
        return tryPassingTests();
    }

    bool isNeedless(const Candidate& candidate) const
    {
        if (!m_options.stopsEarly || !m_options.focus.empty() ||
            m_clearFunctions.contains(unitOf(m_run, candidate.line, Level::Function)))
            return false;
        return candidate.order > lastUsualOrder || (!m_clearFunctions.empty() && candidate.position >= rivals);
    }

    /// A change that mends a test meets the other tests of its line, and if it then looks perfect, the whole suite.
    std::optional<PlannedTrial> followUp()
    {
        const std::vector<TriedChange>& changes = m_lab.trials().changes;
        for (std::size_t at = 0; at < changes.size(); ++at) {
            const TriedChange& tried = changes[at];
            const auto mended = std::ssize(tried.testsThat(Effect::Mended));
            if (mended == 0)
                continue;
            const int line = tried.lineIn(m_run);
            if (m_followed.insert(at).second) {
                std::vector<int> tests = spreadOf(m_lab.testsOf(line, Outcome::Passed), firstPassingTests);
                std::ranges::copy(failingTestsOf(line), std::back_inserter(tests));
                std::erase_if(tests, [&](int test) { return tried.effects.contains(test); });
                if (!tests.empty()) {
                    m_sizeWhenFollowed[at] = tried.effects.size();
                    return PlannedTrial{tried.file, tried.change, tests};
                }
            }
            const bool isWaiting = m_sizeWhenFollowed.contains(at) && m_sizeWhenFollowed[at] == tried.effects.size();
            if (isWaiting || mended < m_start->testCount().failing || !tried.brokenTests().empty())
                continue;
            m_clearFunctions.insert(unitOf(m_run, line, Level::Function));
            if (tried.ranWholeSuite || std::ssize(m_wholeSuiteLines) == mostWholeSuiteTrials ||
                m_wholeSuiteLines.contains(line))
                continue;
            std::vector<int> all = m_start->spectrum->testsThatAre(Role::Passing);
            if (m_lab.secondsOf(all) < m_lab.secondsLeft() / 2 && !all.empty()) {
                m_wholeSuiteLines.insert(line);
                return PlannedTrial{tried.file, tried.change, all, true};
            }
        }
        return {};
    }

    /// Breaks the likely fault in several ways, until each passing test that runs it has noticed or outlasted them all.
    std::optional<PlannedTrial> tryPassingTests()
    {
        if (!m_verdictTrials) {
            if (m_lab.isBusy())
                return {};
            m_verdictTrials.emplace();
            const LocalizationPtr now = withTrials(m_start, std::make_shared<const Trials>(m_lab.trials()));
            for (const int line : now->guiltyLines) {
                for (const Change& change : changesAt(line))
                    m_verdictTrials->push_back({line, 0, change});
            }
        }
        while (!m_verdictTrials->empty()) {
            const Candidate candidate = m_verdictTrials->front();
            m_verdictTrials->pop_front();
            const int file = m_run.lines[candidate.line].file;
            const TriedChange* known = m_lab.find(file, candidate.change);
            std::vector<int> tests = m_lab.testsOf(candidate.line, Outcome::Passed);
            const std::map<int, TestTrials> sofar = trialsOfTests(m_run, m_lab.trials(), {candidate.line});
            std::erase_if(tests, [&](int test) {
                const auto own = sofar.find(test);
                return (known && known->effects.contains(test)) ||
                       (own != sofar.end() && (own->second.caughtBy || own->second.survived >= changesForVerdict));
            });
            while (!tests.empty() && m_lab.secondsOf(tests) > m_lab.secondsLeft() / changesForVerdict)
                tests.pop_back();
            if (!tests.empty() && (!known || known->isBuilt))
                return PlannedTrial{file, candidate.change, tests};
        }
        return {};
    }

    LocalizationPtr m_start;
    const Run& m_run;
    ExperimentOptions m_options;
    Laboratory m_lab;
    std::deque<Candidate> m_search;
    /// By their position in Trials::changes.
    std::set<std::size_t> m_followed;
    std::map<std::size_t, std::size_t> m_sizeWhenFollowed;
    std::set<int> m_wholeSuiteLines;
    /// The functions in which a change mends every failing test and breaks no other.
    std::set<qint64> m_clearFunctions;
    std::optional<std::deque<Candidate>> m_verdictTrials;
};

} // namespace

Trials experiment(const Suite& suite, const LocalizationPtr& localization, const ExperimentOptions& options,
                  const Laboratory::Listener& listener, const Progress& progress)
{
    return Experiments(suite, localization, options).run(listener, progress);
}

} // namespace tl
