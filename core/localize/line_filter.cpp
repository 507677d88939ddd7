#include "core/localize/line_filter.h"

#include <QSet>

namespace tl {

LineFilter bothOf(LineFilter first, const LineFilter& second)
{
    if (first.empty())
        return second;
    for (std::size_t line = 0; line < second.size(); ++line)
        first[line] = first[line] && second[line];
    return first;
}

std::vector<RankedLine> filteredRanking(const Localization& localization, Level level, const LineFilter& filter)
{
    std::vector<RankedLine> entries = localization.ranking(level);
    if (filter.empty())
        return entries;
    QSet<qint64> kept;
    for (const int line : localization.spectrum->lines) {
        if (filter[line])
            kept.insert(unitOf(localization.run(), line, level));
    }
    std::erase_if(entries, [&](const RankedLine& entry) {
        return !kept.contains(unitOf(localization.run(), entry.line, level));
    });
    return entries;
}

LineFilter linesOfTest(const Run& run, int test)
{
    LineFilter isRun(run.lines.size());
    for (const Hit& hit : run.tests[test].hits)
        isRun[hit.line] = true;
    return isRun;
}

} // namespace tl
