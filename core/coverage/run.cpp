#include "core/coverage/run.h"

#include <algorithm>

namespace tl {

int findLine(const Run& run, const QString& file, int number)
{
    const auto named = std::lower_bound(run.files.begin(), run.files.end(), file);
    if (named == run.files.end() || *named != file)
        return -1;
    const std::pair wanted(static_cast<int>(named - run.files.begin()), number);
    const auto placeOf = [](const CodeLine& line) { return std::pair(line.file, line.number); };
    const auto found = std::ranges::lower_bound(run.lines, wanted, {}, placeOf);
    return found != run.lines.end() && placeOf(*found) == wanted ? static_cast<int>(found - run.lines.begin()) : -1;
}

} // namespace tl
