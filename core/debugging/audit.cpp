#include "core/debugging/audit.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <set>

namespace tl {
namespace {

/// Most changes are caught by one of the quickest few tests, which spares running the others.
constexpr std::size_t quickTests = 5;

/// A call for its own sake, or an assignment to a member. Removing anything else mostly just breaks the build.
/// Nobody expects a test to check logging.
bool hasSideEffect(const Change& change)
{
    static const QRegularExpression effect(uR"(^(?:await )?[\w$:]+(?:\(|(?:\.|->|\[)))"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression logging(
        uR"((?i)^[\w.]*(?:log(?:ger|ging)?\b|print|warn|debug|console\.|assert))"_s);
    return change.kind == Change::Kind::Removal && change.before.contains(effect) && !change.before.contains(logging);
}

class Auditor {
public:
    Auditor(const Suite& suite, const Localization& localization, double budgetSeconds)
        : m_spectrum(*localization.spectrum), m_run(localization.run()),
          m_lab(suite, m_run, *localization.trials, budgetSeconds)
    {
    }

    Audit run(const LineFilter& filter, const Laboratory::Listener& listener, const Progress& progress)
    {
        findPlaces(filter, progress);
        std::vector<int> proofLines;
        proofLines.reserve(m_places.size());
        for (const Place& place : m_places)
            proofLines.push_back(place.line);
        m_lab.work(
            proofLines, [this] { return next(); }, listener, progress);
        Audit result{m_lab.trials()};
        for (const Place& place : m_places) {
            const bool isMoot = place.function && stateOf(m_places[*place.function]) == State::Unchecked;
            if (!isMoot)
                ++(stateOf(place) == State::Open ? result.untried : result.tried);
        }
        return result;
    }

private:
    enum class State { Open, Checked, Unchecked };

    /// A function or a statement.
    struct Place {
        int line = 0;
        std::vector<Change> changes;
        /// The quickest first.
        std::vector<int> tests;
        /// For a statement, the place of its function, if that can be emptied.
        std::optional<std::size_t> function = {};
        /// The trials that have been started: which change, and whether against all the tests.
        std::set<std::pair<std::size_t, bool>> started = {};
        bool isSettled = false;
    };

    void findPlaces(const LineFilter& filter, const Progress& progress)
    {
        std::vector<std::vector<int>> testsOfLine(m_run.lines.size());
        for (const int test : m_spectrum.testsThatAre(Role::Passing)) {
            for (const Hit& hit : m_run.tests[test].hits)
                testsOfLine[hit.line].push_back(test);
        }
        std::map<std::pair<int, const FileChanges::Function*>, std::vector<int>> linesOfFunction;
        for (const int line : m_spectrum.lines) {
            progress.check();
            const int file = m_run.lines[line].file;
            if (const auto* function =
                    testsOfLine[line].empty() ? nullptr : m_lab.changesOf(file).functionAt(m_run.lines[line].number))
                linesOfFunction[{file, function}].push_back(line);
        }
        const auto quickestFirst = [this](std::vector<int> tests) {
            std::ranges::sort(tests, {}, [this](int test) { return std::pair(m_run.tests[test].seconds, test); });
            tests.erase(std::unique(tests.begin(), tests.end()), tests.end());
            return tests;
        };
        const auto isKept = [&](int line) { return filter.empty() || filter[line]; };
        std::map<int, std::size_t> functionOfLine;
        std::vector<std::pair<Place, const std::vector<int>*>> functions;
        for (const auto& [key, lines] : linesOfFunction) {
            std::vector<int> tests;
            for (const int line : lines)
                tests.insert(tests.end(), testsOfLine[line].begin(), testsOfLine[line].end());
            if (!key.second->emptied.empty() && std::ranges::any_of(lines, isKept))
                functions.push_back({{lines.front(), key.second->emptied, quickestFirst(tests)}, &lines});
        }
        std::ranges::stable_sort(functions, {}, [](const auto& entry) { return entry.first.tests.size(); });
        for (const auto& [place, lines] : functions) {
            for (const int line : *lines)
                functionOfLine[line] = m_places.size();
            m_places.push_back(place);
        }
        for (const int line : m_spectrum.lines) {
            const auto& byLine = m_lab.changesOf(m_run.lines[line].file).byLine;
            const auto changes = byLine.find(m_run.lines[line].number);
            if (changes == byLine.end() || testsOfLine[line].empty() || !isKept(line))
                continue;
            const auto function = functionOfLine.contains(line) ? std::optional(functionOfLine[line]) : std::nullopt;
            if (const auto removal = std::ranges::find_if(changes->second, hasSideEffect);
                removal != changes->second.end())
                m_places.push_back({line, {*removal}, quickestFirst(testsOfLine[line]), function});
        }
    }

    const TriedChange* triedAt(const Place& place, const Change& change) const
    {
        return m_lab.find(m_run.lines[place.line].file, change);
    }

    State stateOf(const Place& place) const
    {
        for (const Change& change : place.changes) {
            const TriedChange* tried = triedAt(place, change);
            if (tried && (!tried->isBuilt || !tried->brokenTests().empty()))
                return State::Checked;
            if (!tried || !tried->ranWholeSuite)
                return State::Open;
        }
        return State::Unchecked;
    }

    std::optional<PlannedTrial> next()
    {
        for (Place& place : m_places) {
            place.isSettled = place.isSettled || stateOf(place) != State::Open;
            if (place.isSettled || (place.function && stateOf(m_places[*place.function]) != State::Checked))
                continue;
            const auto open = std::ranges::find_if(place.changes, [&](const Change& change) {
                return !triedAt(place, change) || !triedAt(place, change)->ranWholeSuite;
            });
            const TriedChange* tried = triedAt(place, *open);
            const bool isLast = tried || place.tests.size() <= quickTests;
            if (!place.started.insert({open - place.changes.begin(), isLast}).second)
                continue;
            const std::vector<int> quick(place.tests.begin(),
                                         place.tests.begin() + qsizetype(std::min(quickTests, place.tests.size())));
            return PlannedTrial{m_run.lines[place.line].file, *open, isLast ? place.tests : quick, isLast};
        }
        return {};
    }

    const Spectrum& m_spectrum;
    const Run& m_run;
    Laboratory m_lab;
    std::vector<Place> m_places;
};

} // namespace

Audit audit(const Suite& suite, const LocalizationPtr& localization, double budgetSeconds, const LineFilter& filter,
            const Laboratory::Listener& listener, const Progress& progress)
{
    return Auditor(suite, *localization, budgetSeconds).run(filter, listener, progress);
}

} // namespace tl
