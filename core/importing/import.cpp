#include "core/importing/import.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/importing/run_import.h"
#include "core/importing/source_reading.h"

#include <QFileInfo>

namespace tl {

namespace {

bool isInside(const QString& path, const StoredSource& folder)
{
    return folder.isFolder() && path.startsWith(folder.path + '/');
}

/// One import or refresh, inside a transaction. A file belongs to the innermost source that holds it.
class Importer {
public:
    Importer(ProjectFile& project, const Progress& progress)
        : m_project(project), m_progress(progress), m_sources(loadSources(project))
    {
        // Closing a plain handle on the project would drop SQLite's locks, so the walk must never open it.
        const QString own = QFileInfo(project.path()).canonicalFilePath();
        m_skipped = {own, own + "-journal", own + "-wal", own + "-shm"};
        m_ownFiles = m_skipped;
        for (const StoredSource& source : m_sources)
            m_skipped.insert(source.path);
    }

    void import(const ImportRequest& request)
    {
        QStringList paths;
        for (const QString& path : request.paths)
            paths.append(checkedPath(path));
        paths.removeDuplicates();
        m_run = {.paths = {}, .excludes = request.settings.excludes, .encoding = request.settings.encoding};
        if (isRunKind(request.settings.kind)) {
            (request.settings.kind == SourceKind::Coverage ? m_run.paths : m_run.results) = paths;
            m_runIsNamed = true;
            return;
        }
        m_skipped.unite({paths.begin(), paths.end()});
        for (const QString& path : paths)
            importPath(path, request);
    }

    void refresh(const SourceSummary& summary)
    {
        const auto source = std::ranges::find(m_sources, summary.source.id, &StoredSource::id);
        if (summary.run != 0)
            refreshRun(summary.run);
        else if (source != m_sources.end() && QFileInfo::exists(source->path))
            update(*source, false);
        else if (source != m_sources.end() && !source->path.isEmpty())
            m_report.warnings.emplace_back(Tr::tr("The source is no longer there. What it gave is kept."),
                                           source->path);
    }

    ImportReport finish()
    {
        if (m_codeChanged)
            relinkCode(m_project, m_progress);
        importRunFiles();
        for (const StoredSource& source : loadSources(m_project)) {
            if (m_updated.contains(source.id))
                m_report.sources.push_back(summarizeSource(m_project, source));
        }
        for (const qint64 run : m_runs)
            m_report.sources.push_back(summarizeRunAsSource(m_project, run));
        for (const SourceSummary& summary : m_report.sources)
            std::ranges::copy(summary.warnings, std::back_inserter(m_report.warnings));
        m_progress.check();
        return std::move(m_report);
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

    void importPath(const QString& path, const ImportRequest& request)
    {
        const QFileInfo info(path);
        StoredSource source{.path = path, .folder = info.isDir() ? path : info.path(), .settings = request.settings};
        const auto saved = std::ranges::find(m_sources, path, &StoredSource::path);
        const bool isNew = saved == m_sources.end();
        if (!isNew && request.keepsSavedSettings)
            source.settings = completedFrom(source.settings, saved->settings);
        source.id = saveSource(m_project, source);

        const bool hasRunFiles = update(source, isNew || !source.isFolder() || source.settings != saved->settings);
        if (hasRunFiles) {
            m_run.paths.append(path);
            m_run.excludes += source.settings.excludes;
            m_runIsNamed |= !source.isFolder();
        }
        // The run stands for a path that holds nothing else.
        if (hasRunFiles && std::ranges::all_of(loadKinds(m_project, source.id), isRunKind)) {
            deleteSource(m_project, source.id);
            return;
        }
        for (const StoredSource& other : m_sources) {
            if (isNew && isInside(path, other))
                m_codeChanged |= releaseParts(m_project, other, path);
            else if (isInside(other.path, source) && !m_updated.contains(other.id))
                refreshInner(other);
        }
    }

    /// Importing a folder brings all of it up to date, also what was imported apart, with its own settings.
    void refreshInner(const StoredSource& source)
    {
        if (!QFileInfo::exists(source.path)) {
            deleteSource(m_project, source.id);
            m_codeChanged = true;
            return;
        }
        try {
            update(source, false);
        } catch (const Error& error) {
            if (error.file() != source.path)
                throw;
            m_report.warnings.push_back(error);
        }
    }

    /// Returns whether coverage or results lie there.
    bool update(const StoredSource& source, bool readsAll)
    {
        const SourceUpdate update = updateSource(m_project, source, readsAll, m_skipped, m_progress);
        saveSource(m_project, source);
        m_updated.insert(source.id);
        m_codeChanged |= update.codeChanged;
        m_report.changedFiles += update.changedFiles;
        return update.hasRunFiles;
    }

    void refreshRun(qint64 run)
    {
        if (const RunOrigin origin = loadRunOrigin(m_project, run); hasChanged(origin, m_progress)) {
            reloadRun(m_project, run, m_progress);
            m_report.changedFiles += static_cast<int>(origin.files.size());
        }
        m_runs.push_back(run);
    }

    void importRunFiles()
    {
        if (m_run.paths.isEmpty() && m_run.results.isEmpty())
            return;
        m_run.excludes.removeDuplicates();
        try {
            m_runs.push_back(importRun(m_project, m_run, {}, m_progress).summary.id);
        } catch (const Error& error) {
            // A repository may hold a stray coverage report that is of no use.
            if (m_runIsNamed || error.file() == m_project.path())
                throw;
            m_report.warnings.push_back(error);
        }
    }

    ProjectFile& m_project;
    const Progress& m_progress;
    /// As they were before.
    std::vector<StoredSource> m_sources;
    QSet<QString> m_ownFiles;
    /// What a walk passes over: the project, and other sources.
    QSet<QString> m_skipped;
    QSet<qint64> m_updated;
    bool m_codeChanged = false;
    RunRequest m_run;
    bool m_runIsNamed = false;
    std::vector<qint64> m_runs;
    ImportReport m_report;
};

} // namespace

ImportReport importSources(ProjectFile& project, const ImportRequest& request, const Progress& progress)
{
    checkEncoding(request.settings.encoding);
    ImportReport report;
    project.write([&] {
        Importer importer(project, progress);
        importer.import(request);
        report = importer.finish();
    });
    return report;
}

ImportReport importSources(const QString& projectPath, const ImportRequest& request, const Progress& progress)
{
    const bool isNew = !QFileInfo::exists(projectPath);
    try {
        ProjectFile project = ProjectFile::openOrCreate(projectPath);
        return importSources(project, request, progress);
    } catch (...) {
        if (isNew)
            QFile::remove(projectPath);
        throw;
    }
}

ImportReport refreshSources(ProjectFile& project, const std::vector<SourceSummary>& sources, const Progress& progress)
{
    ImportReport report;
    project.write([&] {
        Importer importer(project, progress);
        for (const SourceSummary& source : sources)
            importer.refresh(source);
        report = importer.finish();
    });
    return report;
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
