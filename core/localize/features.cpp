#include "core/localize/features.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/learn/matrix_survey.h"
#include "core/localize/formulas.h"

#include <algorithm>

namespace tl {
namespace {

/// Either gives about 2,000 columns.
constexpr std::size_t linesInPairs = 64;
constexpr std::size_t linesInTriples = 24;

/// Indexes into a list of lines.
using Combination = std::vector<std::size_t>;

/// Every way to choose `size` of `count`, in lexical order.
std::vector<Combination> combinations(std::size_t count, std::size_t size)
{
    std::vector<Combination> found(1);
    for (std::size_t length = 0; length < size; ++length) {
        std::vector<Combination> longer;
        for (const Combination& start : found) {
            for (std::size_t next = start.empty() ? 0 : start.back() + 1; next < count; ++next) {
                longer.push_back(start);
                longer.back().push_back(next);
            }
        }
        found = std::move(longer);
    }
    return found;
}

/// Of the distinct lines that a failing test runs, the best by Ochiai.
std::vector<int> linesToCombine(const Tally& tally, const SparseMatrix& counts, std::size_t most,
                                const Progress& progress)
{
    const MatrixSurvey survey = surveyMatrix(counts, progress);
    std::vector<int> lines;
    for (const std::uint32_t column : survey.columns.first) {
        const int line = tally.spectrum().lines[column];
        if (tally.line(line).tests.failing > 0)
            lines.push_back(line);
    }
    const auto score = [&](int line) { return ochiai(tally.line(line).tests, tally.tests().failing); };
    std::stable_sort(lines.begin(), lines.end(), [&](int first, int second) { return score(first) > score(second); });
    lines.resize(std::min(most, lines.size()));
    return lines;
}

void readCombinations(const TestRecord& test, const std::vector<int>& lines, const std::vector<Combination>& columns,
                      std::vector<SparseCell>& cells)
{
    std::vector<std::uint32_t> counts(lines.size());
    std::transform(lines.begin(), lines.end(), counts.begin(), [&](int line) { return hitCount(test, line); });
    cells.clear();
    for (std::uint32_t column = 0; column < columns.size(); ++column) {
        std::uint32_t smallest = counts[columns[column].front()];
        for (const std::size_t member : columns[column])
            smallest = std::min(smallest, counts[member]);
        if (smallest > 0)
            cells.push_back({column, static_cast<float>(smallest)});
    }
}

} // namespace

TestFeatures lineFeatures(const Spectrum& spectrum)
{
    TestFeatures features;
    for (int test = 0; test < std::ssize(spectrum.roles); ++test) {
        if (spectrum.roles[test] != Role::Absent)
            features.tests.push_back(test);
    }
    std::vector<int> columnOfLine(spectrum.run->lines.size(), -1);
    for (int column = 0; column < std::ssize(spectrum.lines); ++column)
        columnOfLine[spectrum.lines[column]] = column;

    features.matrix.rows = features.tests.size();
    features.matrix.columns = spectrum.lines.size();
    features.matrix.readRow = [run = spectrum.run, tests = features.tests, columnOfLine = std::move(columnOfLine)](
                                  std::size_t row, std::vector<SparseCell>& cells) {
        const std::vector<Hit>& hits = run->tests[tests[row]].hits;
        cells.resize(hits.size());
        std::size_t kept = 0;
        for (const Hit& hit : hits) {
            if (const int column = columnOfLine[hit.line]; column >= 0)
                cells[kept++] = {static_cast<std::uint32_t>(column), static_cast<float>(hit.count)};
        }
        cells.resize(kept);
    };
    return features;
}

TestFeatures comboFeatures(const Tally& tally, int combo, const Progress& progress)
{
    if (combo < 1 || combo > 3)
        throw Error(Tr::tr("Features combine 1, 2 or 3 lines, not %1.").arg(combo));
    TestFeatures features = lineFeatures(tally.spectrum());
    if (combo == 1)
        return features;

    const auto lines = linesToCombine(tally, features.matrix, combo == 2 ? linesInPairs : linesInTriples, progress);
    // Too few lines make one combination of them all, and no line makes none.
    const auto columns = combinations(lines.size(), std::clamp<std::size_t>(lines.size(), 1, combo));
    features.matrix.columns = columns.size();
    features.matrix.readRow = [run = tally.spectrum().run, tests = features.tests, lines,
                               columns](std::size_t row, std::vector<SparseCell>& cells) {
        readCombinations(run->tests[tests[row]], lines, columns, cells);
    };
    return features;
}

} // namespace tl
