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

QString codeOf(const Run& run, int line)
{
    const auto source = run.sources.find(run.lines[line].file);
    return source == run.sources.end() ? QString() : source->second.value(run.lines[line].number - 1).trimmed();
}

void dropLines(Run& run, const std::vector<bool>& isDropped)
{
    std::vector<std::uint32_t> moved(run.lines.size());
    std::uint32_t kept = 0;
    for (std::size_t line = 0; line < run.lines.size(); ++line) {
        moved[line] = kept;
        if (!isDropped[line])
            run.lines[kept++] = run.lines[line];
    }
    run.lines.resize(kept);
    for (TestRecord& test : run.tests) {
        std::erase_if(test.hits, [&](const Hit& hit) { return isDropped[hit.line]; });
        for (Hit& hit : test.hits)
            hit.line = moved[hit.line];
    }
}

} // namespace tl
