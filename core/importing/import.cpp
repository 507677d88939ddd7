#include "core/importing/import.h"

#include "core/importing/import_plan.h"
#include "core/importing/relinking.h"
#include "core/importing/run_import.h"
#include "core/store/function_references.h"

#include <QFileInfo>

namespace tl {

namespace {

/// Returns the ids of the sources that were stored.
QSet<qint64> storeSources(ProjectFile& project, ImportPlan& plan, ImportReport& report, const Progress& progress)
{
    bool codeChanged = false;
    for (const StoredSource& source : plan.dropped.isEmpty() ? std::vector<StoredSource>() : loadSources(project)) {
        if (plan.dropped.contains(source.path)) {
            deleteSource(project, source.id);
            codeChanged = true;
        }
    }
    for (const auto& [folder, path] : plan.takenOver)
        codeChanged |= releaseParts(project, folder, path);
    QSet<qint64> stored;
    for (SourceScan& scan : plan.scans) {
        const qint64 id = saveSource(project, scan.source);
        const SourceUpdate update = storeScan(project, id, std::move(scan), progress);
        stored.insert(id);
        codeChanged |= update.codeChanged;
        report.changedFiles += update.changedFiles;
    }
    if (codeChanged) {
        relinkCode(project, progress);
        std::ranges::copy(findLostFunctions(project), std::back_inserter(report.warnings));
    }
    return stored;
}

/// Returns the ids of the runs that were stored or looked at.
std::vector<qint64> storeRuns(ProjectFile& project, ImportPlan& plan, ImportReport& report, const Progress& progress)
{
    std::vector<qint64> runs;
    for (auto& [run, recording] : plan.refreshedRuns) {
        if (recording) {
            report.changedFiles += static_cast<int>(recording->origin.files.size());
            storeReloadedRun(project, run, std::move(*recording), progress);
        }
        runs.push_back(run);
    }
    if (plan.newRun)
        runs.push_back(storeRun(project, *plan.newRun, {}, progress).summary.id);
    try {
        if (!plan.results.paths.isEmpty() || !plan.results.results.isEmpty())
            runs.push_back(importRun(project, plan.results, {}, progress).summary.id);
    } catch (const Error& error) {
        if (plan.runIsNamed || error.file() == project.path())
            throw;
        report.warnings.push_back(error);
    }
    return runs;
}

ImportReport storePlan(ProjectFile& project, ImportPlan plan, const Progress& progress)
{
    ImportReport report{.warnings = plan.warnings};
    project.write([&] {
        const QSet<qint64> sources = storeSources(project, plan, report, progress);
        const std::vector<qint64> runs = storeRuns(project, plan, report, progress);
        for (const StoredSource& source : loadSources(project)) {
            if (sources.contains(source.id))
                report.sources.push_back(summarizeSource(project, source));
        }
        for (const qint64 run : runs)
            report.sources.push_back(summarizeRunAsSource(project, run));
        progress.check();
    });
    for (const SourceSummary& summary : report.sources)
        std::ranges::copy(summary.warnings, std::back_inserter(report.warnings));
    return report;
}

} // namespace

ImportReport importSources(ProjectFile& project, const ImportRequest& request, const Progress& progress)
{
    return storePlan(project, planImport(&project, project.path(), request, progress), progress);
}

ImportReport importSources(const QString& projectPath, const ImportRequest& request, const Progress& progress)
{
    // A new project is made only once its files have been read. It is never removed again, since another program may
    // be using it by then.
    std::optional<ProjectFile> project;
    if (QFileInfo::exists(projectPath))
        project.emplace(ProjectFile::openOrCreate(projectPath));
    ImportPlan plan = planImport(project ? &*project : nullptr, projectPath, request, progress);
    if (!project)
        project.emplace(ProjectFile::openOrCreate(projectPath));
    return storePlan(*project, std::move(plan), progress);
}

ImportReport refreshSources(ProjectFile& project, const std::vector<SourceSummary>& sources, const Progress& progress)
{
    return storePlan(project, planRefresh(project, sources, progress), progress);
}

void removeSources(ProjectFile& project, const std::vector<SourceSummary>& sources, const Progress& progress)
{
    project.write([&] {
        bool heldCode = false;
        for (const SourceSummary& summary : sources) {
            heldCode |= std::ranges::count(summary.kinds, SourceKind::Code) > 0;
            if (summary.run != 0)
                removeRun(project, summary.run);
            else
                deleteSource(project, summary.source.id);
        }
        if (heldCode)
            relinkCode(project, progress);
    });
}

} // namespace tl
