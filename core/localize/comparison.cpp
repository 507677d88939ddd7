#include "core/localize/comparison.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/localize/caveats.h"

#include <algorithm>
#include <atomic>

namespace tl {

namespace {

constexpr std::size_t quicklyScoredLines = 20'000'000;
/// Each batch of tests works on its own copy of the tally.
constexpr std::size_t batchSize = 32;

CostRange rangeOf(const std::vector<double>& costs, double original)
{
    if (costs.empty())
        return {original, original};
    const auto [least, most] = std::ranges::minmax(costs);
    return {least, most};
}

void handleOneAtATime(CostRow& row, const Localization& localization, const Progress& progress)
{
    const Tally original = localization.tallyUnder(Strategy::None);
    std::vector<int> tests = original.spectrum().testsThatAre(Role::Passing);
    std::erase_if(tests,
                  [&](int test) { return !localization.isHandled(test) || original.roleOf(test) != Role::Passing; });

    std::vector<double> flipped(tests.size());
    std::vector<double> trimmed(tests.size());
    std::atomic<qint64> done = 0;
    const auto handleBatch = [&](std::size_t batch) {
        Tally tally = original;
        for (std::size_t at = batch * batchSize; at < std::min(tests.size(), (batch + 1) * batchSize); ++at) {
            progress.report(Tr::tr("Handling one CC test at a time"), done++, std::ssize(tests));
            tally.setRole(tests[at], Role::Failing);
            flipped[at] = localization.costOf(tally);
            tally.setRole(tests[at], Role::Absent);
            trimmed[at] = localization.costOf(tally);
            tally.setRole(tests[at], Role::Passing);
        }
    };
    parallelFor((tests.size() + batchSize - 1) / batchSize, handleBatch, localization.options.ensemble.threads);
    row.flipEach = rangeOf(flipped, row.allAtOnce.none);
    row.trimEach = rangeOf(trimmed, row.allAtOnce.none);
}

std::optional<double> shareOf(int part, int whole)
{
    return whole > 0 ? std::optional(double(part) / whole) : std::nullopt;
}

} // namespace

QString CostRow::title() const
{
    const QString name = Tr::tr(detectorNamed(detector).title);
    return combo == 0 ? name : Tr::tr("%1, Combo%2").arg(name, QString::number(combo));
}

std::optional<double> CostRow::precision() const
{
    return shareOf(right, flagged);
}

std::optional<double> CostRow::recall() const
{
    return shareOf(right, trueCc);
}

CostRow judgeVerdicts(const Localization& localization)
{
    CostRow row;
    row.detector = localization.options.detector;
    row.combo = detectorNamed(row.detector).isEnsemble ? localization.options.ensemble.combo : 0;
    row.allAtOnce = localization.costs.value();
    for (const int test : localization.spectrum->testsThatAre(Role::Passing)) {
        const bool isFlagged = localization.isHandled(test);
        const bool runsFault = runsFaultyLine(localization, test);
        row.flagged += isFlagged ? 1 : 0;
        row.trueCc += runsFault ? 1 : 0;
        row.right += isFlagged && runsFault ? 1 : 0;
    }
    return row;
}

CostRow costRowOf(const Localization& localization, const Progress& progress)
{
    CostRow row = judgeVerdicts(localization);
    handleOneAtATime(row, localization, progress);
    return row;
}

bool isQuickToCost(const Localization& localization)
{
    return localization.ccTests().size() * localization.lines.size() <= quicklyScoredLines;
}

bool runsFaultyLine(const Localization& localization, int test)
{
    return std::ranges::any_of(localization.faultyLines,
                               [&](int line) { return hitCount(localization.run().tests[test], line) > 0; });
}

std::vector<CostRow> compareDetectors(const LocalizationPtr& localization, const Progress& progress)
{
    std::vector<CostRow> rows;
    for (const Detector& detector : detectors()) {
        LocalizeOptions options = localization->options;
        options.detector = QString::fromLatin1(detector.name);
        if (options.detector == u"none")
            continue;
        for (int combo = 1; combo <= (detector.isEnsemble ? greatestCombo : 1); ++combo) {
            options.ensemble.combo = combo;
            const auto tried = withOptions(localization, options, progress);
            rows.push_back(costRowOf(*tried, progress));
        }
    }
    return rows;
}

QString costTableCaption()
{
    return Tr::tr("Cost is the share of the executed lines that one reads before a faulty one; less is better. "
                  "“Each” handles one CC test at a time, and “all” handles them at once.");
}

QStringList costTableHeader()
{
    return {Tr::tr("Detector"),  Tr::tr("CC tests"), Tr::tr("Precision"), Tr::tr("Recall"),  Tr::tr("Original"),
            Tr::tr("Flip each"), Tr::tr("Flip all"), Tr::tr("Trim each"), Tr::tr("Trim all")};
}

QStringList costTableRow(const CostRow& row)
{
    const auto share = [](std::optional<double> value) { return value ? percentText(*value, 0) : u"–"_s; };
    const auto cost = [](double value) { return percentText(value, 2); };
    const auto range = [&cost](CostRange costs) {
        const QString least = cost(costs.least);
        return least == cost(costs.most) ? least : least.chopped(1) + u'–' + cost(costs.most);
    };
    return {row.title(),
            QString::number(row.flagged),
            share(row.precision()),
            share(row.recall()),
            cost(row.allAtOnce.none),
            range(row.flipEach),
            cost(row.allAtOnce.flip),
            range(row.trimEach),
            cost(row.allAtOnce.trim)};
}

} // namespace tl
