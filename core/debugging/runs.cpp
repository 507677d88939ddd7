#include "core/debugging/runs.h"

#include "core/base/tr.h"
#include "core/source/run_source.h"

#include <QDir>

#include <algorithm>

namespace tl {
namespace {

OpenRun openInProject(const RunRequest& request, const QString& name, const Progress& progress)
{
    const ProjectFile project = ProjectFile::open(request.paths.first());
    OpenRun opened = openRun(project, findRun(project, name), progress);
    if (!request.sourceRoot.isEmpty())
        opened.origin.sourceRoot = QFileInfo(request.sourceRoot).absoluteFilePath();
    if (request.results.isEmpty())
        return opened;
    Recording recording{std::move(opened.run), std::move(opened.origin)};
    addResults(recording, {.paths = request.results, .encoding = request.encoding}, progress);
    return {opened.id, opened.name, std::move(recording.run), std::move(recording.origin), opened.marks};
}

} // namespace

qint64 findRun(const ProjectFile& project, const QString& name)
{
    const std::vector<RunSummary> runs = listRuns(project);
    if (runs.empty())
        throw Error(Tr::tr("The project has no run yet. Import coverage and results first."), project.path());
    QStringList names;
    for (const RunSummary& run : runs) {
        if (name.isEmpty() || run.name.compare(name, Qt::CaseInsensitive) == 0)
            return run.id;
        names.append(run.name);
    }
    throw Error(Tr::tr("There is no run called “%1”. The runs are: %2.").arg(name, names.join(u", "_s)),
                project.path());
}

OpenRun openRun(const ProjectFile& project, qint64 run, const Progress& progress)
{
    OpenRun opened;
    project.read([&] {
        opened = {run, {}, loadRun(project, run, progress), loadRunOrigin(project, run), loadMarks(project, run)};
        opened.trials = loadTrials(project, run, opened.run);
        const std::vector<RunSummary> runs = listRuns(project);
        opened.name = std::ranges::find(runs, run, &RunSummary::id)->name;
    });
    return opened;
}

OpenRun openRun(const RunRequest& request, const QString& name, const Progress& progress)
{
    const auto isProject = [](const QString& path) { return QFileInfo(path).isFile() && ProjectFile::isProject(path); };
    if (const auto project = std::ranges::find_if(request.paths, isProject); project != request.paths.end()) {
        if (request.paths.size() > 1)
            throw Error(Tr::tr("Give either one project or coverage files, not both."), *project);
        return openInProject(request, name, progress);
    }
    if (!name.isEmpty())
        throw Error(Tr::tr("Only a project has runs with names, and this is not one."), request.paths.value(0));
    Recording recording = readRunWithSource(request, progress);
    const QString ownName = defaultRunName(recording.origin);
    return {0, ownName, std::move(recording.run), std::move(recording.origin)};
}

} // namespace tl
