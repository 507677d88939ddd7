#include "core/importing/import_plan.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/importing/run_import.h"
#include "core/source/run_source.h"

#include <QFileInfo>

namespace tl {
namespace {

class ImportPlanner {
public:
    ImportPlanner(const ProjectFile* project, const QString& projectPath, const Progress& progress)
        : m_project(project), m_progress(progress), m_ownFiles(pathsToSkip(projectPath, {}))
    {
        const std::vector<StoredSource> sources = project ? loadSources(*project) : std::vector<StoredSource>();
        m_skipped = pathsToSkip(projectPath, sources);
        for (const StoredSource& source : sources)
            m_saved.emplace(source.path, source);
    }

    ImportPlan import(const ImportRequest& request) &&
    {
        checkEncoding(request.settings.encoding);
        QStringList paths;
        for (const QString& path : request.paths)
            paths.append(checkedPath(path));
        paths.removeDuplicates();

        m_run = {.paths = {}, .excludes = request.settings.excludes, .encoding = request.settings.encoding};
        if (isRunKind(request.settings.kind)) {
            (request.settings.kind == SourceKind::Coverage ? m_run.paths : m_run.results) = paths;
            m_plan.runIsNamed = true;
        } else {
            m_planned = {paths.begin(), paths.end()};
            m_skipped.unite(m_planned);
            for (const QString& path : paths)
                importPath(path, request);
        }
        readRunFiles();
        return std::move(m_plan);
    }

    ImportPlan refresh(const std::vector<SourceSummary>& sources) &&
    {
        for (const SourceSummary& summary : sources) {
            const auto saved = m_saved.find(summary.source.path);
            if (summary.run != 0)
                refreshRun(summary.run);
            else if (saved != m_saved.end() && QFileInfo::exists(saved->first))
                scan(saved->second, true);
            else if (saved != m_saved.end() && !saved->first.isEmpty())
                m_plan.warnings.emplace_back(Tr::tr("The source is no longer there. What it gave is kept."),
                                             saved->first);
        }
        return std::move(m_plan);
    }

private:
    QString checkedPath(const QString& path) const
    {
        const QFileInfo info(path);
        if (!info.exists())
            throw Error(Tr::tr("There is no such file or folder."), path);
        if (!info.isFile() && !info.isDir())
            throw Error(Tr::tr("Only files and folders can be imported."), path);
        if (m_ownFiles.contains(info.canonicalFilePath()))
            throw Error(Tr::tr("A project cannot be imported into itself."), path);
        return info.canonicalFilePath();
    }

    /// Unless it `keepsUnchanged` files, it reads them all.
    const SourceScan& scan(const StoredSource& source, bool keepsUnchanged)
    {
        const auto stored =
            keepsUnchanged ? loadParts(*m_project, m_saved.at(source.path).id) : QHash<QString, StoredPart>();
        return m_plan.scans.emplace_back(scanSource(source, stored, m_skipped, m_progress));
    }

    void importPath(const QString& path, const ImportRequest& request)
    {
        const QFileInfo info(path);
        StoredSource source{.path = path, .folder = info.isDir() ? path : info.path(), .settings = request.settings};
        const auto saved = m_saved.find(path);
        const bool isNew = saved == m_saved.end();
        if (!isNew && request.keepsSavedSettings)
            source.settings = completedFrom(source.settings, saved->second.settings);

        const std::set<SourceKind> kinds =
            scan(source, !isNew && source.isFolder() && source.settings == saved->second.settings).kinds;
        if (std::ranges::any_of(kinds, isRunKind)) {
            m_run.paths.append(path);
            m_run.excludes += source.settings.excludes;
            m_plan.runIsNamed |= !source.isFolder();
            // A path that holds nothing but a run is no source: the run stands for it.
            if (std::ranges::all_of(kinds, isRunKind)) {
                m_plan.scans.pop_back();
                m_plan.dropped.append(path);
                return;
            }
            m_mixedFolders.append(path);
        }
        for (QString folder = path.section(u'/', 0, -2); isNew && !folder.isEmpty();
             folder = folder.section(u'/', 0, -2)) {
            if (const auto outer = m_saved.find(folder); outer != m_saved.end())
                m_plan.takenOver.emplace_back(outer->second, path);
        }
        const QString below = path + u'/';
        for (auto inner = m_saved.lower_bound(below); inner != m_saved.end() && inner->first.startsWith(below); ++inner)
            refreshInner(inner->second);
    }

    /// Importing a folder brings all of it up to date, also what was imported apart, with its own settings.
    void refreshInner(const StoredSource& source)
    {
        if (m_planned.contains(source.path))
            return;
        m_planned.insert(source.path);
        if (!QFileInfo::exists(source.path)) {
            m_plan.dropped.append(source.path);
            return;
        }
        try {
            scan(source, true);
        } catch (const Error& error) {
            if (error.file() != source.path)
                throw;
            m_plan.warnings.push_back(error);
        }
    }

    void refreshRun(qint64 run)
    {
        const RunOrigin origin = loadRunOrigin(*m_project, run);
        m_plan.refreshedRuns.emplace_back(
            run, hasChanged(origin, m_progress) ? std::optional(rereadRun(origin, m_progress)) : std::nullopt);
    }

    void readRunFiles()
    {
        if (m_run.paths.isEmpty() && m_run.results.isEmpty())
            return;
        m_run.excludes.removeDuplicates();
        try {
            if (hasOnlyResults(m_run, m_progress))
                planResults();
            else
                m_plan.newRun = readRunWithSource(m_run, m_progress);
        } catch (const Error& error) {
            // A repository may hold a stray coverage report that is of no use.
            if (m_plan.runIsNamed)
                throw;
            m_plan.warnings.push_back(error);
        }
    }

    /// Results change a stored run. So those that merely lie in a checkout, which may be old, are left alone.
    void planResults()
    {
        for (const QString& folder : std::as_const(m_mixedFolders)) {
            m_run.paths.removeAll(folder);
            m_plan.warnings.emplace_back(
                Tr::tr("Test results with no coverage lie here, and were not read. To give them to the "
                       "latest run, import their file."),
                folder);
        }
        // With no run to take them, reading them throws the Error that says what is missing.
        if ((!m_run.paths.isEmpty() || !m_run.results.isEmpty()) && (!m_project || listRuns(*m_project).empty()))
            m_plan.newRun = readRunWithSource(m_run, m_progress);
        else
            m_plan.results = m_run;
    }

    const ProjectFile* m_project;
    const Progress& m_progress;
    QSet<QString> m_ownFiles;
    QSet<QString> m_skipped;
    /// The project's sources, by path.
    std::map<QString, StoredSource> m_saved;
    QSet<QString> m_planned;
    RunRequest m_run;
    /// The folders that hold a run's files beside other content.
    QStringList m_mixedFolders;
    ImportPlan m_plan;
};

} // namespace

ImportPlan planImport(const ProjectFile* project, const QString& projectPath, const ImportRequest& request,
                      const Progress& progress)
{
    return ImportPlanner(project, projectPath, progress).import(request);
}

ImportPlan planRefresh(const ProjectFile& project, const std::vector<SourceSummary>& sources, const Progress& progress)
{
    return ImportPlanner(&project, project.path(), progress).refresh(sources);
}

} // namespace tl
