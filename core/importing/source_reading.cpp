#include "core/importing/source_reading.h"

#include "core/base/folder_walk.h"
#include "core/base/input.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/corpus/corpus_file.h"
#include "core/coverage/read.h"
#include "core/store/source_parts.h"
#include "core/text/conllu.h"

#include <QDir>
#include <QFileInfo>

#include <atomic>

namespace tl {

namespace {

/// Raise this when a reader of core/corpus changes what it gives, and the next refresh reads every file again.
constexpr int readersVersion = 1;

/// The file of the part that holds the warnings of a folder's walk.
constexpr QStringView folderItself = u".";

QString stampPrefix()
{
    return u"%1.%2 "_s.arg(readersVersion).arg(codeSummaryVersion);
}

void readInto(Part& part, const StoredSource& source, const Progress& progress)
{
    const QString path = source.folder + '/' + part.file;
    const SourceKind wanted = source.settings.kind;
    const bool isNamed = !source.isFolder();
    if (const RunFileKind found = wanted == SourceKind::Unknown || !isNamed ? runFileKind(path) : RunFileKind::None;
        found != RunFileKind::None) {
        if (wanted == SourceKind::Unknown)
            part.kind = sourceKindName(found == RunFileKind::Coverage ? SourceKind::Coverage : SourceKind::Results);
        return;
    }
    if (!isNamed && QFileInfo(path).fileName().startsWith('.'))
        return;

    const CorpusFile file = CorpusFile::peek(path, part.file, source.settings, isNamed, progress);
    if (isCodeFile(path, file.text.toUtf8()) && (wanted == SourceKind::Unknown || wanted == SourceKind::Code)) {
        part.summary = summarizeCode(path, readText(path, source.settings.encoding), part.warnings);
        part.kind = sourceKindName(SourceKind::Code);
        return;
    }
    FileContent content = readCorpusFile(file);
    for (const Document& parse : content.corpus.parses)
        parseConllu(parse.text, path);
    part.kind = sourceKindName(content.kind);
    part.content = std::move(content.corpus);
    part.warnings = std::move(content.warnings);
}

void readParts(std::vector<Part>& parts, const StoredSource& source, const Progress& progress)
{
    const QString stage = Tr::tr("Reading %1").arg(QFileInfo(source.path).fileName());
    std::atomic<qint64> done = 0;
    parallelFor(parts.size(), [&](std::size_t index) {
        progress.report(stage, done++, std::ssize(parts));
        try {
            readInto(parts[index], source, progress.silent());
        } catch (const Error& error) {
            if (!source.isFolder())
                throw;
            parts[index].warnings = {error};
        }
    });
}

bool isCode(const QString& kind)
{
    return sourceKindNamed(kind) == SourceKind::Code;
}

/// For a part that has no stamp: its content says whether it has changed.
void replaceIfChanged(PartWriter& writer, const StoredSource& source, const StoredPart& stored, const Part& part)
{
    const QByteArray digest = digestOf(part);
    if (digest == stored.digest)
        return;
    writer.remove(stored.id);
    if (!digest.isEmpty())
        writer.add(source.id, source.folder, part);
}

QJsonArray asJson(const std::vector<MarkerSuggestion>& suggestions)
{
    QJsonArray json;
    for (const MarkerSuggestion& suggestion : suggestions)
        json.append(QJsonObject{{"name", suggestion.name}, {"uses", suggestion.uses}, {"example", suggestion.example}});
    return json;
}

} // namespace

SourceUpdate updateSource(ProjectFile& project, const StoredSource& source, bool readsAll, const QSet<QString>& skipped,
                          const Progress& progress)
{
    FolderContent found =
        source.isFolder()
            ? walkFolder(source.path, {.excludes = source.settings.excludes, .skipped = skipped}, progress)
            : FolderContent{{{QFileInfo(source.path).fileName(), stampOfFile(source.path)}}, {}};
    QHash<QString, StoredPart> outdated = loadParts(project, source.id);
    outdated.remove(QString());
    PartWriter writer(project);
    replaceIfChanged(writer, source, outdated.take(folderItself.toString()),
                     {.file = folderItself.toString(), .warnings = std::move(found.warnings)});

    SourceUpdate update;
    std::vector<Part> fresh;
    const QString prefix = stampPrefix();
    for (const FoundFile& file : found.files) {
        if (const QString stamp = prefix + file.stamp; readsAll || outdated.value(file.path).stamp != stamp)
            fresh.push_back({.file = file.path, .stamp = stamp});
        else
            update.hasRunFiles |= isRunKind(sourceKindNamed(outdated.take(file.path).kind));
    }
    readParts(fresh, source, progress);

    progress.report(Tr::tr("Saving"));
    QSet<QString> changed;
    const auto noteChange = [&](const QString& file, const QString& kind) {
        if (!kind.isEmpty())
            changed.insert(file);
        update.codeChanged |= isCode(kind);
    };
    for (const auto& [file, stored] : outdated.asKeyValueRange()) {
        noteChange(file, stored.kind);
        writer.remove(stored.id);
    }
    for (const Part& part : fresh) {
        progress.check();
        noteChange(part.file, part.kind);
        update.hasRunFiles |= isRunKind(sourceKindNamed(part.kind));
        writer.add(source.id, source.folder, part);
    }
    update.changedFiles = static_cast<int>(changed.size());
    return update;
}

bool releaseParts(ProjectFile& project, const StoredSource& folder, const QString& path)
{
    const QString below = QDir(folder.path).relativeFilePath(path);
    const QHash<QString, StoredPart> parts = loadParts(project, folder.id);
    PartWriter writer(project);
    bool heldCode = false;
    for (const auto& [file, stored] : parts.asKeyValueRange()) {
        if (file == below || file.startsWith(below + '/')) {
            heldCode |= isCode(stored.kind);
            writer.remove(stored.id);
        }
    }
    return heldCode;
}

void relinkCode(ProjectFile& project, const Progress& progress)
{
    std::vector<StoredSource> sources;
    std::vector<CodeSource> code;
    for (const StoredSource& source : loadSources(project)) {
        const std::vector<Part> parts = loadSummaries(project, source.id);
        // Code that an older version summarized keeps what it gave until it is refreshed.
        const auto isCurrent = [prefix = stampPrefix()](const Part& part) { return part.stamp.startsWith(prefix); };
        if (source.path.isEmpty() || !std::ranges::all_of(parts, isCurrent))
            continue;
        sources.push_back(source);
        code.push_back({source.folder, {}, source.settings.stepMarkers, source.settings.excludes});
        for (const Part& part : parts)
            code.back().files.push_back({part.file, part.summary});
    }
    std::vector<LinkedCode> linked = linkCode(code, progress);

    progress.report(Tr::tr("Saving"));
    PartWriter writer(project);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        Part part{.warnings = std::move(linked[index].warnings)};
        part.content.functions = std::move(linked[index].functions);
        part.content.steps = std::move(linked[index].steps);
        replaceIfChanged(writer, sources[index], loadLinkedPart(project, sources[index].id), part);
        saveSuggestions(project, sources[index].id, asJson(linked[index].suggestions));
    }
}

} // namespace tl
