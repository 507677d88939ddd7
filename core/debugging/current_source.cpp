#include "core/debugging/current_source.h"

#include "core/base/source_text.h"
#include "core/coverage/line_map.h"

namespace tl {

int CurrentSource::numberOf(int recorded) const
{
    if (numbers.empty())
        return recorded;
    return recorded > 0 && recorded < std::ssize(numbers) ? numbers[recorded] : 0;
}

int CurrentSource::numberNear(int recorded) const
{
    for (int above = recorded; above > 0; --above) {
        if (const int number = numberOf(above); number > 0)
            return above == recorded ? number : number + 1;
    }
    return 1;
}

CurrentSource currentSource(const Run& run, const QString& file, const QString& path)
{
    const QStringList lines = sourceLines(path);
    const auto kept = run.sources.find(int(run.files.indexOf(file)));
    if (kept == run.sources.end() || kept->second == lines)
        return {lines};
    if (lines.isEmpty())
        return {kept->second};
    return {lines, mapLines(kept->second, lines, EditedLines::Drop)};
}

} // namespace tl
