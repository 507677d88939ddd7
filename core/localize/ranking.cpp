#include "core/localize/ranking.h"

#include "core/base/tr.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <optional>

namespace tl {

namespace {

constexpr double tieTolerance = 1e-9;
/// DStar scores this or more where its denominator is zero. Beside that, every other line would look cold.
constexpr double unboundedScore = 1e11;

bool isTie(double score, double best)
{
    return std::abs(score - best) <= tieTolerance * std::abs(best);
}

/// Finds the runs of sorted entries that tie with their first, and gives each its average position.
template <typename Ties>
void shareRanks(std::vector<RankedLine>& sorted, Ties ties)
{
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto end = std::find_if(first + 1, sorted.end(), [&](const auto& next) { return !ties(*first, next); });
        const auto count = static_cast<int>(end - first);
        const double rank = double(first - sorted.begin()) + (count + 1) / 2.0;
        for (; first != end; ++first) {
            first->rank = rank;
            first->ties = count;
        }
    }
}

void setHeat(std::vector<RankedLine>& sorted)
{
    const auto isMeasured = [](const RankedLine& line) { return line.score < unboundedScore; };
    const auto best = std::ranges::find_if(sorted, isMeasured);
    const double greatest = best == sorted.end() ? 0 : best->score;
    for (RankedLine& line : sorted) {
        if (line.score > 0 && !line.isInnocent)
            line.heat = isMeasured(line) ? line.score / greatest : 1;
    }
}

} // namespace

QString Standing::rankText() const
{
    const auto first = static_cast<int>(rank - (ties - 1) / 2.0);
    return ties == 1 ? QString::number(first) : u"%1–%2"_s.arg(first).arg(first + ties - 1);
}

QStringList levelNames()
{
    return {u"line"_s, u"function"_s, u"file"_s};
}

qint64 unitOf(const Run& run, int line, Level level)
{
    const CodeLine& place = run.lines[line];
    if (level != Level::Function)
        return level == Level::File ? place.file : line;
    // Functions of one name in two files are two functions.
    return place.function < 0 ? -1 : place.function * run.files.size() + place.file;
}

std::vector<RankedLine> rankLines(const Tally& tally, const std::vector<double>& scores,
                                  const std::vector<bool>& isInnocent)
{
    std::vector<RankedLine> lines;
    lines.reserve(tally.spectrum().lines.size());
    for (const int line : tally.spectrum().lines) {
        RankedLine& ranked = lines.emplace_back();
        ranked.score = scores[line];
        ranked.line = line;
        ranked.tests = tally.line(line).tests;
        ranked.isInnocent = isInnocent[line];
    }
    std::ranges::stable_sort(lines, {}, [](const RankedLine& line) { return std::pair(line.isInnocent, -line.score); });
    shareRanks(lines, [](const RankedLine& first, const RankedLine& next) {
        return first.isInnocent || (!next.isInnocent && isTie(next.score, first.score));
    });
    setHeat(lines);
    return lines;
}

std::vector<RankedLine> rankUnits(const Run& run, const std::vector<RankedLine>& lines, Level level)
{
    std::vector<RankedLine> units;
    QSet<qint64> seen;
    for (const RankedLine& line : lines) {
        if (const qint64 unit = unitOf(run, line.line, level); unit >= 0 && !seen.contains(unit)) {
            seen.insert(unit);
            units.push_back(line);
        }
    }
    shareRanks(units, [](const RankedLine& first, const RankedLine& next) { return first.rank == next.rank; });
    return units;
}

double bestRankOf(const std::vector<int>& targets, const Tally& tally, const std::vector<double>& scores,
                  const std::vector<bool>& isInnocent)
{
    std::optional<double> best;
    for (const int line : targets) {
        if (const double score = scores[line]; !isInnocent[line] && (!best || score > *best))
            best = score;
    }
    int above = 0;
    int tied = 0;
    for (const int line : tally.spectrum().lines) {
        if (!best) {
            ++(isInnocent[line] ? tied : above);
        } else if (!isInnocent[line]) {
            const double score = scores[line];
            if (isTie(score, *best))
                ++tied;
            else if (score > *best)
                ++above;
        }
    }
    return above + (tied + 1) / 2.0;
}

} // namespace tl
