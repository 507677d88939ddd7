#include "core/importing/source_changes.h"

namespace tl {

std::vector<SourceSummary> findOutdatedSources(const ProjectFile&, const Progress&)
{
    return {};
}

} // namespace tl
