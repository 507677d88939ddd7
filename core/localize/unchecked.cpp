#include "core/localize/unchecked.h"

#include <algorithm>

namespace tl {

std::vector<UncheckedCode> uncheckedCodeOf(const Run& run, const Trials& trials)
{
    // A function is emptied with several values, and is unchecked only if the tests catch none of them.
    std::map<std::pair<int, int>, std::vector<const TriedChange*>> places;
    for (const TriedChange& tried : trials.changes) {
        if (tried.isBuilt && (tried.change.kind == Change::Kind::Body || tried.change.kind == Change::Kind::Removal))
            places[{tried.file, tried.change.offset}].push_back(&tried);
    }
    std::vector<UncheckedCode> unchecked;
    for (const auto& [place, changes] : places) {
        const auto outlastsAll = [](const TriedChange* tried) {
            return tried->ranWholeSuite && !tried->effects.empty() &&
                   tried->testsThat(Effect::Survived).size() == tried->effects.size();
        };
        if (!std::ranges::all_of(changes, outlastsAll))
            continue;
        const TriedChange& first = *changes.front();
        // The line of a function's heading may be no line of the run, and then the next one names it.
        const auto line =
            std::ranges::lower_bound(run.lines, std::pair(first.file, first.change.line), {},
                                     [](const CodeLine& each) { return std::pair(each.file, each.number); });
        const QString function = line == run.lines.end() ? QString() : run.functions.value(line->function);
        unchecked.push_back({first.file, function, first.change, first.testsThat(Effect::Survived)});
    }
    return unchecked;
}

} // namespace tl
