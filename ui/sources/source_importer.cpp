#include "ui/sources/source_importer.h"

#include "core/base/tr.h"
#include "ui/sources/source_dialog.h"
#include "ui/widgets/dialogs.h"

#include <QFileInfo>

namespace tl {

namespace {

struct SortedPaths {
    QStringList direct;
    std::vector<StoredSource> previewed;
};

SortedPaths sortPaths(const ProjectFile& project, const QStringList& paths, const Progress& progress)
{
    const std::vector<StoredSource> known = loadSources(project);
    SortedPaths sorted;
    for (const QString& path : paths) {
        progress.check();
        const auto saved = std::ranges::find(known, QFileInfo(path).canonicalFilePath(), &StoredSource::path);
        if (deservesPreview(path))
            sorted.previewed.push_back(saved != known.end() ? *saved : StoredSource{.path = path});
        else
            sorted.direct.append(path);
    }
    return sorted;
}

QString describeImport(const ImportReport& report)
{
    const QString done =
        report.sources.size() == 1
            ? Tr::tr("%1 gave %2.").arg(report.sources.front().name, report.sources.front().description)
            : Tr::tr("Imported %1 sources.").arg(report.sources.size());
    if (report.warnings.empty())
        return done;
    return done + ' ' +
           counted(std::ssize(report.warnings), Tr::tr("There is %1 warning."), Tr::tr("There are %1 warnings."));
}

} // namespace

SourceImporter::SourceImporter(Session& session, QWidget* owner) : QObject(owner), m_session(session), m_owner(owner)
{
    connect(&session, &Session::refreshRequested, this, &SourceImporter::refresh);
}

void SourceImporter::import(QStringList paths)
{
    if (paths.isEmpty())
        paths = askFilesToOpen(m_owner, Tr::tr("Import files"));
    if (paths.isEmpty())
        return;
    const auto sort = [project = m_session.path(), paths](const Progress& progress) {
        return sortPaths(ProjectFile::open(project), paths, progress);
    };
    const auto proceed = [this](const SortedPaths& sorted) {
        if (!sorted.direct.isEmpty())
            start({sorted.direct});
        std::ranges::copy(sorted.previewed, std::back_inserter(m_awaitingPreview));
        previewNext();
    };
    // No Task, since a second drop must not cancel the first.
    m_session.jobs().start(this, {.label = Tr::tr("Importing"),
                                  .work = withCallback(sort, proceed),
                                  .abandoned = [this](const std::optional<Error>& error) {
                                      if (error)
                                          showError(m_owner, *error);
                                  }});
}

void SourceImporter::askForSettings(const QString& path, const SourceSettings& settings)
{
    m_awaitingPreview.push_back({.path = path, .settings = settings});
    previewNext();
}

void SourceImporter::importWith(const QString& path, const SourceSettings& settings)
{
    start({{path}, settings, false});
}

void SourceImporter::refresh(const std::vector<SourceSummary>& sources)
{
    m_session.write(
        Tr::tr("Refreshing"), Topic::Corpus | Topic::Runs,
        [sources](ProjectFile& project, const Progress& progress) {
            return refreshSources(project, sources, progress);
        },
        [this](const ImportReport& report) {
            m_session.notify(report.changedFiles == 0 ? Tr::tr("No file has changed.")
                                                      : counted(report.changedFiles, Tr::tr("%1 file had changed."),
                                                                Tr::tr("%1 files had changed.")));
        });
}

void SourceImporter::start(const ImportRequest& request)
{
    m_session.write(
        Tr::tr("Importing"), Topic::Corpus | Topic::Runs,
        [request](ProjectFile& project, const Progress& progress) { return importSources(project, request, progress); },
        [this](const ImportReport& report) {
            m_session.notify(describeImport(report));
            emit imported(report);
        });
}

void SourceImporter::previewNext()
{
    if (m_isAsking || m_awaitingPreview.empty())
        return;
    m_isAsking = true;
    const StoredSource source = m_awaitingPreview.front();
    m_awaitingPreview.erase(m_awaitingPreview.begin());
    auto* dialog = new SourceDialog(m_session.jobs(), source.path, source.settings, m_owner);
    connect(dialog, &QDialog::finished, this, [this, dialog, path = source.path](int result) {
        if (result == QDialog::Accepted)
            importWith(path, dialog->settings());
        m_isAsking = false;
        previewNext();
    });
    dialog->open();
}

} // namespace tl
