#include "core/importing/run_import.h"

#include "core/base/tr.h"

namespace tl {
namespace {

ImportedRun summarise(const ProjectFile& project, qint64 run, const Recording& recording)
{
    const std::vector<RunSummary> runs = listRuns(project);
    return {*std::ranges::find(runs, run, &RunSummary::id), describeRun(recording.run), recording.origin.warnings};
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
    const Recording recording = readRun(request, progress);
    const QString chosen = name.trimmed().isEmpty() ? defaultRunName(recording.origin) : name.trimmed();
    return summarise(project, insertRun(project, chosen.isEmpty() ? Tr::tr("Run") : chosen, recording, progress),
                     recording);
}

ImportedRun reloadRun(ProjectFile& project, qint64 run, const Progress& progress)
{
    const RunOrigin before = loadRunOrigin(project, run);
    Recording recording = readRun(before.request, progress);
    if (!before.sourceRoot.isEmpty())
        recording.origin.sourceRoot = before.sourceRoot;
    replaceRun(project, run, recording, progress);
    return summarise(project, run, recording);
}

} // namespace tl
