#include "core/localize/localization.h"

#include "core/base/tr.h"
#include "core/coverage/trace.h"
#include "core/localize/causes.h"
#include "core/localize/caveats.h"

#include <QHash>

#include <algorithm>

namespace tl {

namespace {

/// Keeps a spectrum alive for as long as the tally that points to it.
struct CountedSpectrum {
    CountedSpectrum(const RunPtr& run, const Scope& scope, const Progress& progress)
        : spectrum(makeSpectrum(run, scope)), tally(spectrum, progress)
    {
    }

    Spectrum spectrum;
    Tally tally;
};

std::vector<FileCoverage> coverageOf(const Tally& tally)
{
    const Spectrum& spectrum = tally.spectrum();
    std::vector<FileCoverage> files;
    for (int line = 0; line < std::ssize(spectrum.run->lines); ++line) {
        const int file = spectrum.run->lines[line].file;
        if (spectrum.isLeftOut[file])
            continue;
        if (files.empty() || files.back().file != file)
            files.push_back({file});
        ++files.back().listed;
        files.back().executed += tally.line(line).tests.total() > 0 ? 1 : 0;
        files.back().executedByFailing += tally.line(line).tests.failing > 0 ? 1 : 0;
    }
    return files;
}

std::vector<bool> tracedLines(const Spectrum& spectrum)
{
    const Run& run = *spectrum.run;
    std::vector<bool> isTraced(run.lines.size());
    for (const int test : spectrum.testsThatAre(Role::Failing)) {
        for (const std::uint32_t line : linesInTrace(run, run.tests[test]))
            isTraced[line] = true;
    }
    return isTraced;
}

void count(Localization& result, const RunPtr& run, const Progress& progress)
{
    const Scope& scope = result.options.scope;
    progress.report(Tr::tr("Counting the tests of each line"));
    const auto counted = std::make_shared<const CountedSpectrum>(run, scope, progress);
    result.spectrum = {counted, &counted->spectrum};
    result.recorded = {counted, &counted->tally};
    result.coverage = coverageOf(counted->tally);
    result.evidence.clues = std::make_shared<const Clues>(cluesOf(counted->spectrum, progress));
    if (scope.failingTests.isEmpty()) {
        result.coverageGroups = groupFailures(counted->tally, progress);
    } else {
        const CountedSpectrum whole(run, {scope.testCodePattern, scope.includeTestCode}, progress);
        result.coverageGroups = groupFailures(whole.tally, progress);
    }
}

void markLines(Localization& result)
{
    result.isInnocent.assign(result.run().lines.size(), false);
    for (const auto& [place, mark] : result.marks.lines) {
        const int line = findLine(result.run(), place.file, place.line);
        if (line < 0 || !result.spectrum->hasLine(line))
            continue;
        if (mark == LineMark::Innocent)
            result.isInnocent[line] = true;
        else
            result.faultyLines.push_back(line);
    }
}

bool hasSameDetection(const Localization& result, const Localization& previous)
{
    return result.spectrum == previous.spectrum && result.options.detector == previous.options.detector &&
           result.options.ensemble == previous.options.ensemble &&
           (detectorNamed(result.options.detector).isEnsemble ||
            (result.isInnocent == previous.isInnocent && result.trials == previous.trials));
}

std::vector<Verdict> verdictsOf(const Localization& result)
{
    std::vector<Verdict> verdicts;
    verdicts.reserve(result.detection.tests.size());
    for (const auto& [isFlagged, probability] : result.detection.tests)
        verdicts.push_back({isFlagged, probability});
    std::map<int, TestTrials> tried = trialsOfTests(result.run(), *result.trials, result.guiltyLines);
    const bool followsMarks =
        !result.faultyLines.empty() && &detectorNamed(result.options.detector) == &detectors().front();
    for (const int test : result.spectrum->testsThatAre(Role::Passing)) {
        Verdict& verdict = verdicts[test];
        if (followsMarks) {
            const auto runs = [&](int line) { return hitCount(result.run().tests[test], line) > 0; };
            verdict = {std::ranges::any_of(result.faultyLines, runs), verdict.probability, Verdict::Source::FaultyLine};
        }
        const auto word = result.marks.verdicts.find(result.run().tests[test].name);
        if (word != result.marks.verdicts.end())
            verdict = {word->second, verdict.probability, Verdict::Source::User};
        if (verdict.isCc && tried.contains(test)) {
            verdict.trials = tried[test];
            verdict.lacks = verdict.trials.caughtBy       ? Verdict::Lack::Input
                            : verdict.trials.survived > 0 ? Verdict::Lack::Check
                                                          : Verdict::Lack::Untried;
        }
    }
    return verdicts;
}

void setStandingsBefore(std::vector<RankedLine>& after, const std::vector<RankedLine>& before, const Run& run,
                        Level level)
{
    QHash<qint64, const Standing*> standings;
    standings.reserve(std::ssize(before));
    for (const RankedLine& entry : before)
        standings.insert(unitOf(run, entry.line, level), &entry);
    for (RankedLine& entry : after)
        entry.before = *standings.value(unitOf(run, entry.line, level));
}

void rank(Localization& result)
{
    const Run& run = result.run();
    const Formula& formula = formulaNamed(result.options.formula);
    const std::vector<RankedLine> before =
        rankLines(*result.recorded, scoreLines(*result.recorded, formula, result.evidence), result.isInnocent);
    const Tally handled = result.tallyUnder(result.options.strategy);
    result.lines = rankLines(handled, scoreLines(handled, formula, result.evidence), result.isInnocent);
    setStandingsBefore(result.lines, before, run, Level::Line);

    result.positions.assign(run.lines.size(), -1);
    for (int position = 0; position < std::ssize(result.lines); ++position)
        result.positions[result.lines[position].line] = position;
    for (const int line : result.faultyLines)
        result.lines[result.positions[line]].isFaulty = true;

    for (const Level level : {Level::Function, Level::File}) {
        std::vector<RankedLine>& units = level == Level::File ? result.files : result.functions;
        units = rankUnits(run, result.lines, level);
        setStandingsBefore(units, rankUnits(run, before, level), run, level);
    }
}

} // namespace

QStringList strategyNames()
{
    return {u"none"_s, u"flip"_s, u"trim"_s};
}

std::vector<int> Localization::ccTests() const
{
    std::vector<int> tests = spectrum->testsThatAre(Role::Passing);
    std::erase_if(tests, [this](int test) { return !verdicts[test].isCc; });
    std::ranges::stable_sort(tests, std::greater(), [this](int test) { return verdicts[test].probability; });
    return tests;
}

bool Localization::isHandled(int test) const
{
    const Verdict& verdict = verdicts[test];
    if (verdict.source != Verdict::Source::FaultyLine)
        return verdict.isCc;
    return verdict.lacks != Verdict::Lack::Untried || detection.tests[test].isFlagged;
}

bool Localization::handlesCcTests() const
{
    for (int test = 0; test < std::ssize(verdicts); ++test) {
        if (isHandled(test) && (options.strategy != Strategy::None || verdicts[test].source == Verdict::Source::User))
            return true;
    }
    return false;
}

Tally Localization::tallyUnder(Strategy strategy) const
{
    Tally tally = *recorded;
    for (int test = 0; test < std::ssize(verdicts); ++test) {
        if (!isHandled(test))
            continue;
        if (strategy == Strategy::Flip || verdicts[test].source == Verdict::Source::User)
            tally.setRole(test, Role::Failing);
        else if (strategy == Strategy::Trim)
            tally.setRole(test, Role::Absent);
    }
    return tally;
}

double Localization::costOf(const Tally& tally) const
{
    return bestRankOf(faultyLines, tally, scoreLines(tally, formulaNamed(options.formula), evidence), isInnocent) /
           double(spectrum->lines.size());
}

const std::vector<RankedLine>& Localization::ranking(Level level) const
{
    return level == Level::Line ? lines : level == Level::Function ? functions : files;
}

LocalizationPtr localize(const RunPtr& run, const LocalizeOptions& options, const Marks& marks,
                         const Progress& progress, const LocalizationPtr& previous, TrialsPtr trials)
{
    static const auto noTrials = std::make_shared<const Trials>();
    Localization result;
    result.trials = std::move(trials);
    if (!result.trials)
        result.trials = noTrials;
    result.options = options;
    result.marks = marks;
    if (previous && previous->spectrum->run == run && previous->options.scope == options.scope) {
        result.spectrum = previous->spectrum;
        result.recorded = previous->recorded;
        result.coverage = previous->coverage;
        result.coverageGroups = previous->coverageGroups;
        result.evidence.clues = previous->evidence.clues;
    } else {
        count(result, run, progress);
    }
    result.isTraced = tracedLines(*result.spectrum);
    markLines(result);
    result.evidence.trials = trialsOfLines(*result.spectrum, *result.trials);
    result.groups = regroupByTrials(*run, result.coverageGroups, *result.trials);

    const DetectorInput input{*result.recorded, result.isInnocent, options.ensemble, result.evidence};
    result.detection = previous && hasSameDetection(result, *previous)
                           ? previous->detection
                           : detect(detectorNamed(options.detector), input, progress);
    result.guiltyLines = result.faultyLines;
    if (result.guiltyLines.empty() && result.detection.likeliestLine >= 0)
        result.guiltyLines = {result.detection.likeliestLine};
    result.verdicts = verdictsOf(result);

    progress.report(Tr::tr("Ranking the lines"));
    rank(result);
    if (!result.faultyLines.empty() && result.testCount().failing > 0) {
        const auto costUnder = [&result](Strategy strategy) { return result.costOf(result.tallyUnder(strategy)); };
        result.costs = {costUnder(Strategy::None), costUnder(Strategy::Flip), costUnder(Strategy::Trim)};
    }
    result.notes = caveatsOf(result);
    return std::make_shared<const Localization>(std::move(result));
}

LocalizationPtr withTrials(const LocalizationPtr& localization, TrialsPtr trials)
{
    return localize(localization->spectrum->run, localization->options, localization->marks, {}, localization,
                    std::move(trials));
}

LocalizationPtr withOptions(const LocalizationPtr& localization, const LocalizeOptions& options,
                            const Progress& progress)
{
    return localize(localization->spectrum->run, options, localization->marks, progress, localization,
                    localization->trials);
}

} // namespace tl
