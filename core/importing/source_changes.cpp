#include "core/importing/source_changes.h"

#include "core/importing/source_reading.h"

#include <QFileInfo>

namespace tl {
namespace {

bool gaveContent(const StoredPart& part)
{
    return !part.kind.isEmpty() && !isRunKind(sourceKindNamed(part.kind));
}

bool isOutdated(const StoredSource& source, QHash<QString, StoredPart> stored, const QSet<QString>& skipped,
                const Progress& progress)
{
    for (const FoundFile& file : listSourceFiles(source, skipped, progress).files) {
        const StoredPart part = stored.take(file.path);
        if (!isUnchanged(file, part) && (gaveContent(part) || looksUseful(file.path, source)))
            return true;
    }
    return std::ranges::any_of(stored, gaveContent);
}

} // namespace

std::vector<SourceSummary> findOutdatedSources(const ProjectFile& project, const Progress& progress)
{
    const std::vector<StoredSource> sources = loadSources(project);
    const QSet<QString> skipped = pathsToSkip(project.path(), sources);
    std::vector<SourceSummary> outdated;
    for (const StoredSource& source : sources) {
        if (QFileInfo::exists(source.path) && isOutdated(source, loadParts(project, source.id), skipped, progress))
            outdated.push_back(summarizeSource(project, source));
    }
    return outdated;
}

} // namespace tl
