#include "core/importing/source_reading.h"

#include "core/base/input.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/corpus/corpus_file.h"
#include "core/coverage/read.h"
#include "core/text/conllu.h"

#include <QDir>
#include <QFileInfo>

#include <atomic>

namespace tl {

namespace {

/// Raise this when a reader of core/corpus changes what it gives, and the next refresh reads every file again.
constexpr int readersVersion = 3;

/// The file of the part that holds the warnings of a folder's walk.
constexpr QStringView folderItself = u".";

/// A part's stamp is the readers' versions and then the file's stamp.
QString partStamp(const FoundFile& file)
{
    static const QString versions = u"%1.%2 "_s.arg(readersVersion).arg(codeSummaryVersion);
    return versions + file.stamp;
}

bool isHidden(const QString& file)
{
    return QFileInfo(file).fileName().startsWith('.');
}

bool readsCode(const StoredSource& source)
{
    return source.settings.kind == SourceKind::Unknown || source.settings.kind == SourceKind::Code;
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
    if (!isNamed && isHidden(path))
        return;

    const CorpusFile file = CorpusFile::peek(path, part.file, source.settings, isNamed, progress);
    if (isCodeFile(path, file.text.toUtf8()) && readsCode(source)) {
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

/// Adds to the scan each of its files that it lacks, and that `stored` lacks or has in an older state.
void readChangedFiles(SourceScan& scan, const QHash<QString, StoredPart>& stored, const Progress& progress)
{
    const StoredSource& source = scan.source;
    std::vector<Part*> parts;
    for (const FoundFile& file : scan.found.files) {
        if (const QString stamp = partStamp(file);
            stored.value(file.path).stamp != stamp && !scan.fresh.contains(file.path))
            parts.push_back(&(scan.fresh[file.path] = {.file = file.path, .stamp = stamp}));
    }
    const QString stage = Tr::tr("Reading %1").arg(QFileInfo(source.path).fileName());
    std::atomic<qint64> done = 0;
    parallelFor(parts.size(), [&](std::size_t index) {
        progress.report(stage, done++, std::ssize(parts));
        try {
            // A lone file reports its own pages or rows.
            readInto(*parts[index], source, parts.size() == 1 ? progress : progress.silent());
        } catch (const Error& error) {
            if (!source.isFolder())
                throw;
            parts[index]->warnings = {error};
        }
    });
}

bool isCode(const QString& kind)
{
    return sourceKindNamed(kind) == SourceKind::Code;
}

} // namespace

QSet<QString> pathsToSkip(const QString& projectPath, const std::vector<StoredSource>& sources)
{
    const QFileInfo project(projectPath);
    const QString own = project.exists() ? project.canonicalFilePath()
                                         : QDir(project.dir().canonicalPath()).filePath(project.fileName());
    QSet<QString> skipped = {own, own + "-journal", own + "-wal", own + "-shm"};
    for (const StoredSource& source : sources)
        skipped.insert(source.path);
    return skipped;
}

FolderContent listSourceFiles(const StoredSource& source, const QSet<QString>& skipped, const Progress& progress)
{
    if (source.isFolder())
        return walkFolder(source.path, {.excludes = source.settings.excludes, .skipped = skipped}, progress);
    return {{{QFileInfo(source.path).fileName(), stampOfFile(source.path)}}, {}};
}

bool isUnchanged(const FoundFile& file, const StoredPart& stored)
{
    return stored.stamp.endsWith(u' ' + file.stamp);
}

bool looksUseful(const QString& file, const StoredSource& source)
try {
    const QString path = source.folder + '/' + file;
    if (isHidden(file) || runFileKind(path) != RunFileKind::None)
        return false;
    const CorpusFile start = CorpusFile::peek(path, file, source.settings, false);
    return (readsCode(source) && isCodeFile(path, start.text.toUtf8())) || isCorpusFile(start);
} catch (const Error&) {
    return false;
}

SourceScan scanSource(const StoredSource& source, const QHash<QString, StoredPart>& stored,
                      const QSet<QString>& skipped, const Progress& progress)
{
    SourceScan scan{source, listSourceFiles(source, skipped, progress), stored};
    readChangedFiles(scan, stored, progress);
    for (const FoundFile& file : scan.found.files) {
        const auto fresh = scan.fresh.find(file.path);
        if (const QString kind = fresh == scan.fresh.end() ? stored.value(file.path).kind : fresh->second.kind;
            !kind.isEmpty())
            scan.kinds.insert(sourceKindNamed(kind));
    }
    return scan;
}

SourceUpdate storeScan(ProjectFile& project, qint64 source, SourceScan scan, const Progress& progress)
{
    QHash<QString, StoredPart> outdated = std::move(scan.stored);
    // Another program may have changed the source's parts since the scan, or the scan may have been told of none.
    if (!arePartsCurrent(project, source, outdated)) {
        outdated = loadParts(project, source);
        readChangedFiles(scan, outdated, progress);
    }
    for (const FoundFile& file : scan.found.files) {
        if (!scan.fresh.contains(file.path))
            outdated.remove(file.path);
    }
    const Part walk{.file = folderItself.toString(), .warnings = scan.found.warnings};
    if (outdated.value(walk.file).digest == digestOf(walk))
        outdated.remove(walk.file);
    else if (!walk.warnings.empty())
        scan.fresh[walk.file] = walk;

    progress.report(Tr::tr("Saving"));
    PartWriter writer(project);
    SourceUpdate update;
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
    for (const auto& [file, part] : scan.fresh) {
        progress.check();
        noteChange(file, part.kind);
        writer.add(source, scan.source.folder, part);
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

} // namespace tl
