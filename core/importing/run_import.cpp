#include "core/importing/run_import.h"

#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/coverage/mark_anchors.h"
#include "core/coverage/source_paths.h"
#include "core/source/run_source.h"
#include "core/store/run_marks.h"

#include <QFileInfo>

namespace tl {
namespace {

ImportedRun summarise(const ProjectFile& project, qint64 run, const Recording& recording)
{
    const std::vector<RunSummary> runs = listRuns(project);
    return {*std::ranges::find(runs, run, &RunSummary::id), describeRun(recording.run), recording.origin.warnings};
}

/// Moves each mark to where its line stands now, and removes, with a warning, one whose line is gone. A file that was
/// edited after the run was recorded is left out, because the run still has its old numbers.
void moveMarks(ProjectFile& project, qint64 run, Recording& recording, const Progress& progress)
{
    const std::map<LinePlace, QString> contexts = loadMarkContexts(project, run);
    if (contexts.empty() || recording.origin.files.empty())
        return;
    const Marks marks = loadMarks(project, run);
    const QStringList sources = locateSources(recording.run.files, recording.origin.sourceRoot, progress);
    const qint64 recorded = std::ranges::max(recording.origin.files, {}, &FileStamp::modified).modified;
    std::vector<std::tuple<LinePlace, LineMark, QString>> moved;
    QHash<QString, QStringList> texts;
    for (const auto& [place, context] : contexts) {
        const QString source = sources.value(recording.run.files.indexOf(place.file));
        if (source.isEmpty() || QFileInfo(source).lastModified().toMSecsSinceEpoch() > recorded)
            continue;
        if (!texts.contains(source))
            texts.insert(source, sourceLines(source));
        setLineMark(project, run, place, std::nullopt);
        if (const std::optional<int> line = findLineAgain(texts[source], place.line, context))
            moved.emplace_back(LinePlace{place.file, *line}, marks.lines.at(place),
                               contextOfLine(texts[source], *line));
        else
            recording.origin.warnings.emplace_back(
                Tr::tr("The line that was marked here is gone, so its mark was removed."), place.file, place.line);
    }
    for (const auto& [place, mark, context] : moved)
        setLineMark(project, run, place, mark, context);
}

} // namespace

ImportedRun importRun(ProjectFile& project, const RunRequest& request, const QString& name, const Progress& progress)
{
    if (!listRuns(project).empty() && hasOnlyResults(request, progress)) {
        const qint64 latest = listRuns(project).front().id;
        Recording recording{loadRun(project, latest, progress), loadRunOrigin(project, latest)};
        addResults(recording, request, progress);
        replaceRun(project, latest, recording, progress);
        return summarise(project, latest, recording);
    }
    return storeRun(project, readRunWithSource(request, progress), name, progress);
}

ImportedRun storeRun(ProjectFile& project, const Recording& recording, const QString& name, const Progress& progress)
{
    const QString chosen = name.trimmed().isEmpty() ? defaultRunName(recording.origin) : name.trimmed();
    return summarise(project, insertRun(project, chosen.isEmpty() ? Tr::tr("Run") : chosen, recording, progress),
                     recording);
}

Recording rereadRun(const RunOrigin& origin, const Progress& progress)
{
    Recording recording = readRun(origin.request, progress);
    if (!origin.sourceRoot.isEmpty())
        recording.origin.sourceRoot = origin.sourceRoot;
    attachSource(recording, progress);
    return recording;
}

ImportedRun storeReloadedRun(ProjectFile& project, qint64 run, Recording recording, const Progress& progress)
{
    project.write([&] {
        moveMarks(project, run, recording, progress);
        replaceRun(project, run, recording, progress);
    });
    return summarise(project, run, recording);
}

ImportedRun reloadRun(ProjectFile& project, qint64 run, const Progress& progress)
{
    return storeReloadedRun(project, run, rereadRun(loadRunOrigin(project, run), progress), progress);
}

} // namespace tl
