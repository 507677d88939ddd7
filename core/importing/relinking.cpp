#include "core/importing/relinking.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/store/function_references.h"
#include "core/store/source_parts.h"
#include "core/store/source_store.h"

namespace tl {
namespace {

QJsonObject suggestionJson(const MarkerSuggestion& suggestion)
{
    return {{"name", suggestion.name}, {"uses", suggestion.uses}, {"example", suggestion.example}};
}

/// The warnings come first, in a part of their own.
std::vector<Part> partsOf(LinkedCode linked)
{
    std::vector<Part> parts = {{.warnings = std::move(linked.warnings)}};
    parts.front().digest = digestOf(parts.front());
    auto function = std::make_move_iterator(linked.functions.begin());
    auto step = std::make_move_iterator(linked.steps.begin());
    for (const LinkedSection& section : linked.sections) {
        Part& part = parts.emplace_back(Part{.position = int(parts.size()), .digest = section.digest});
        part.content.functions.assign(function, function + section.functionCount);
        part.content.steps.assign(step, step + section.stepCount);
        function += section.functionCount;
        step += section.stepCount;
    }
    return parts;
}

void storeSections(PartWriter& writer, const StoredSource& source, const std::vector<StoredPart>& stored,
                   const std::vector<Part>& parts)
{
    QHash<QByteArray, StoredPart> outdated;
    for (const StoredPart& part : stored)
        outdated.insert(part.digest, part);
    for (const Part& part : parts) {
        if (part.digest.isEmpty())
            continue;
        if (const StoredPart same = outdated.take(part.digest); same.id == 0)
            writer.add(source.id, source.folder, part);
        else if (same.position != part.position)
            writer.move(same.id, part.position);
    }
    for (const StoredPart& part : std::as_const(outdated))
        writer.remove(part.id);
}

} // namespace

CodeSource loadCodeSource(const ProjectFile& project, const StoredSource& source)
{
    CodeSource code{source.folder, {}, source.settings.stepMarkers, source.settings.excludes};
    for (const Part& part : loadSummaries(project, source.id))
        code.files.push_back({part.file, part.summary});
    for (const StoredPart& part : loadLinkedParts(project, source.id))
        code.knownSections.insert(part.digest);
    return code;
}

void relinkCode(ProjectFile& project, const Progress& progress)
{
    std::vector<StoredSource> sources = loadSources(project);
    std::erase_if(sources, [](const StoredSource& source) { return source.path.isEmpty(); });
    std::vector<CodeSource> code;
    code.reserve(sources.size());
    for (const StoredSource& source : sources)
        code.push_back(loadCodeSource(project, source));
    std::vector<LinkedCode> linked = linkCode(code, progress);

    progress.report(Tr::tr("Saving"));
    PartWriter writer(project);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        saveSuggestions(project, sources[index].id, jsonArrayOf(linked[index].suggestions, suggestionJson));
        storeSections(writer, sources[index], loadLinkedParts(project, sources[index].id),
                      partsOf(std::move(linked[index])));
    }
    updateFunctionReferences(project);
}

} // namespace tl
