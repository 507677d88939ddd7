#include "core/localize/run_difference.h"

#include "core/base/tr.h"
#include "core/coverage/line_map.h"

#include <QSet>

namespace tl {
namespace {

constexpr double greatestComparedRank = 20;

void compareTests(RunDifference& difference, const Run& earlier, const Run& later)
{
    QSet<QString> failed;
    for (const TestRecord& test : earlier.tests) {
        if (isFailing(test.outcome))
            failed.insert(test.name);
    }
    for (const TestRecord& test : later.tests) {
        if (isFailing(test.outcome))
            (failed.contains(test.name) ? difference.stillFailing : difference.newlyFailing) << test.name;
        else if (test.outcome == Outcome::Passed && failed.contains(test.name))
            difference.mended << test.name;
    }
}

} // namespace

RunDifference differenceOf(const Localization& earlier, const QString& earlierName, const Localization& later)
{
    RunDifference difference{earlierName};
    const Run& old = earlier.run();
    const Run& run = later.run();
    compareTests(difference, old, run);

    std::vector<RunDifference::Move> moves;
    std::map<LinePlace, std::size_t> positions;
    for (const RankedLine& entry : later.lines) {
        if (entry.heat == 0)
            continue;
        moves.push_back({{run.files[run.lines[entry.line].file], run.lines[entry.line].number},
                         codeOf(run, entry.line),
                         {},
                         entry});
        positions[moves.back().place] = moves.size() - 1;
    }
    std::map<int, std::vector<int>> maps;
    for (const RankedLine& entry : earlier.lines) {
        if (entry.heat == 0)
            continue;
        const CodeLine& line = old.lines[entry.line];
        const auto text = run.sources.find(int(run.files.indexOf(old.files[line.file])));
        if (!maps.contains(line.file) && text != run.sources.end() && old.sources.contains(line.file))
            maps[line.file] = mapLines(old.sources.at(line.file), text->second, EditedLines::Keep);
        const std::vector<int>& map = maps[line.file];
        const int number = line.number < std::ssize(map) ? map[line.number] : line.number;
        if (const auto found = positions.find({old.files[line.file], number}); found != positions.end())
            moves[found->second].before = entry;
        else
            moves.push_back(
                {{old.files[line.file], number > 0 ? number : line.number}, codeOf(old, entry.line), entry, {}});
    }
    std::ranges::copy_if(moves, std::back_inserter(difference.moves), [](const RunDifference::Move& move) {
        const auto rankOf = [](const std::optional<Standing>& standing) { return standing ? standing->rank : INT_MAX; };
        return rankOf(move.before) != rankOf(move.now) &&
               std::min(rankOf(move.before), rankOf(move.now)) <= greatestComparedRank;
    });
    return difference;
}

QString moveText(const RunDifference::Move& move)
{
    const auto textOf = [](const std::optional<Standing>& standing) {
        return standing ? standing->rankText() : u"—"_s;
    };
    return textOf(move.before) + u" → "_s + textOf(move.now);
}

} // namespace tl
