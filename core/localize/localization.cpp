#include "core/localize/localization.h"

#include "core/base/tr.h"
#include "core/coverage/trace.h"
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
    if (scope.failingTests.isEmpty()) {
        result.groups = groupFailures(counted->tally, progress);
    } else {
        const CountedSpectrum whole(run, {scope.testCodePattern, scope.includeTestCode}, progress);
        result.groups = groupFailures(whole.tally, progress);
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
           (detectorNamed(result.options.detector).isEnsemble || result.isInnocent == previous.isInnocent);
}

std::vector<Verdict> verdictsOf(const Localization& result)
{
    std::vector<Verdict> verdicts;
    verdicts.reserve(result.detection.tests.size());
    for (const auto& [isFlagged, probability] : result.detection.tests)
        verdicts.push_back({isFlagged, probability});
    for (const int test : result.spectrum->testsThatAre(Role::Passing)) {
        const auto word = result.marks.verdicts.find(result.run().tests[test].name);
        if (word != result.marks.verdicts.end())
            verdicts[test] = {word->second, verdicts[test].probability, Verdict::Source::User};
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
    const std::vector<RankedLine> before = rankLines(*result.recorded, formula, result.isInnocent);
    result.lines = rankLines(result.tallyUnder(result.options.strategy), formula, result.isInnocent);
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

bool Localization::handlesCcTests() const
{
    return std::ranges::any_of(verdicts, [this](const Verdict& verdict) {
        return verdict.isCc && (options.strategy != Strategy::None || verdict.source == Verdict::Source::User);
    });
}

Tally Localization::tallyUnder(Strategy strategy) const
{
    Tally tally = *recorded;
    for (int test = 0; test < std::ssize(verdicts); ++test) {
        if (!verdicts[test].isCc)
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
    return bestRankOf(faultyLines, tally, formulaNamed(options.formula), isInnocent) / double(spectrum->lines.size());
}

const std::vector<RankedLine>& Localization::ranking(Level level) const
{
    return level == Level::Line ? lines : level == Level::Function ? functions : files;
}

LocalizationPtr localize(const RunPtr& run, const LocalizeOptions& options, const Marks& marks,
                         const Progress& progress, const LocalizationPtr& previous)
{
    Localization result;
    result.options = options;
    result.marks = marks;
    if (previous && previous->spectrum->run == run && previous->options.scope == options.scope) {
        result.spectrum = previous->spectrum;
        result.recorded = previous->recorded;
        result.coverage = previous->coverage;
        result.groups = previous->groups;
    } else {
        count(result, run, progress);
    }
    result.isTraced = tracedLines(*result.spectrum);
    markLines(result);

    const DetectorInput input{*result.recorded, result.isInnocent, options.ensemble};
    result.detection = previous && hasSameDetection(result, *previous)
                           ? previous->detection
                           : detect(detectorNamed(options.detector), input, progress);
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

} // namespace tl
