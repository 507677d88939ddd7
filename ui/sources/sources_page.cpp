#include "ui/sources/sources_page.h"

#include "core/base/tr.h"
#include "ui/session/places.h"
#include "ui/sources/source_contents.h"
#include "ui/sources/source_details.h"
#include "ui/sources/source_importer.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/table_panel.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QTableView>
#include <QUrl>

namespace tl {

namespace {

QVariant unlessZero(qint64 count)
{
    return count == 0 ? QVariant() : QVariant(count);
}

QVariant styleOfName(const SourceSummary& summary, int role)
{
    if (role == Qt::ToolTipRole)
        return summary.source.path;
    if (role != Qt::DecorationRole)
        return {};
    if (summary.run != 0)
        return icon("faults", theme::Hue::Grey);
    return icon(summary.source.isFolder() ? "sources" : "file", theme::Hue::Grey);
}

bool hasSettings(const SourceSummary& summary)
{
    return summary.run == 0 && !summary.source.path.isEmpty() && !summary.isMissing;
}

} // namespace

SourcesPage::SourcesPage(Session& session)
    : Page(session, Screen::Sources), m_importer(new SourceImporter(session, this)),
      m_banner(new Banner("importBanner")), m_table(new TablePanel("sources", Tr::tr("Sources"), sourceColumns())),
      m_details(new DetailView("sourceDetails", Tr::tr("The selected source"))),
      m_warnings(new TablePanel("sourceWarnings", Tr::tr("Warnings"), warningColumns())),
      m_contents(new SourceContents(session, m_warnings)), m_listing(session.jobs(), this)
{
    addSourceActions();
    addWarningActions();
    m_warnings->setPlaceholder(Tr::tr("No warnings"));
    QSplitter* below = splitter("sourceParts", Qt::Horizontal, {m_details, m_contents}, {1, 3});
    columnOf({m_banner, splitter("sourcePanes", Qt::Vertical, {m_table, below}, {1, 4})}, content())->setStretch(1, 1);
    content()->setFocusProxy(m_table->view());

    connect(&session, &Session::importRequested, m_importer, &SourceImporter::import);
    connect(&session, &Session::importRequestedHere, m_importer, [this] { m_importer->import({}); });
    connect(m_importer, &SourceImporter::imported, this, &SourcesPage::noteImport);
    connect(m_table, &TablePanel::currentRowChanged, this, &SourcesPage::showSource);
    connect(m_table, &TablePanel::rowActivated, m_settings, &QAction::trigger);
    showLoading();
}

void SourcesPage::refresh(Topics changed)
{
    if (!changed.testAnyFlags(Topic::Corpus | Topic::Runs))
        return;
    m_listing.start(
        {}, [path = session().path()](const Progress&) { return listSources(ProjectFile::open(path)); },
        [this](std::vector<SourceSummary> sources) { showSources(std::move(sources)); });
}

std::vector<TableColumn> SourcesPage::sourceColumns() const
{
    const auto count = [this](const QString& title, int SourceCounts::*field) {
        return TableColumn{title, [this, field](int row) { return unlessZero(m_sources[row].counts.*field); }, 10};
    };
    return {{.title = Tr::tr("Source"),
             .value = [this](int row) { return m_sources[row].name; },
             .style = [this](int row, int role) { return styleOfName(m_sources[row], role); }},
            {Tr::tr("Kind"), [this](int row) { return kindTitles(m_sources[row]); }},
            count(Tr::tr("Files"), &SourceCounts::files),
            count(Tr::tr("Documents"), &SourceCounts::documents),
            count(Tr::tr("Functions"), &SourceCounts::functions),
            count(Tr::tr("Steps"), &SourceCounts::steps),
            {Tr::tr("Warnings"), [this](int row) { return unlessZero(std::ssize(m_sources[row].warnings)); }, 10},
            {Tr::tr("Last read"),
             [this](int row) { return m_sources[row].source.readAt.toLocalTime().toString("yyyy-MM-dd HH:mm"); }, 18}};
}

std::vector<TableColumn> SourcesPage::warningColumns() const
{
    const auto fileOf = [this](int row) {
        const QString& file = m_current.warnings[row].file();
        const QString folder = (m_current.run != 0 ? m_current.source.path : m_current.source.folder) + '/';
        return file.startsWith(folder) ? file.mid(folder.size()) : QFileInfo(file).fileName();
    };
    return {{Tr::tr("File"), fileOf, 28},
            {Tr::tr("Line"), [this](int row) { return unlessZero(m_current.warnings[row].line()); }, 6},
            {Tr::tr("Warning"), [this](int row) { return m_current.warnings[row].message(); }}};
}

void SourcesPage::addSourceActions()
{
    const auto add = [this](QWidget* scope, const char* name, const char* iconName, const QString& text,
                            const QKeySequence& key, const std::function<void()>& act) {
        QAction* action = scopedAction(scope, name, iconName, text, key, act);
        m_table->addControl(toolButton(action, Qt::ToolButtonTextBesideIcon));
        return action;
    };
    add(this, "importFolder", "sources", Tr::tr("Import folder…"), {}, [this] { session().requestFolderImport(); });
    add(this, "importFiles", "import", Tr::tr("Import files…"), {}, [this] { m_importer->import({}); });
    add(this, "refreshSources", "refresh", Tr::tr("Refresh all"), QKeySequence::Refresh,
        [this] { m_importer->refresh(m_sources); });

    m_table->addRowAction(scopedAction(m_table, "refreshSource", "refresh", Tr::tr("Refresh"), {},
                                       [this] { m_importer->refresh(selectedSources()); }));
    m_settings = add(m_table, "sourceSettings", "settings", Tr::tr("Settings…"), {},
                     [this] { m_importer->askForSettings(m_current.source.path, m_current.source.settings); });
    m_table->addRowAction(m_settings);
    addPlaceAction(m_table, session(), [this](int row) {
        return m_sources[row].source.isFolder() ? Location() : Location{m_sources[row].source.path};
    });
    m_table->addRowAction(
        add(m_table, "removeSource", "remove", Tr::tr("Remove"), QKeySequence::Delete, [this] { removeSelected(); }));
}

void SourcesPage::addWarningActions()
{
    const auto currentFile = [this] {
        const int row = m_warnings->currentRow();
        return row < 0 ? QString() : m_current.warnings[row].file();
    };
    QAction* reread = scopedAction(
        m_warnings, "importWarnedFile", "settings", Tr::tr("Read this file differently…"), {}, [this, currentFile] {
            m_importer->askForSettings(currentFile(), currentFile() == m_current.source.path ? m_current.source.settings
                                                                                             : SourceSettings());
        });
    // The folder is opened, never the file: the desktop might run a script.
    QAction* reveal =
        scopedAction(m_warnings, "openWarnedFolder", "sources", Tr::tr("Open its folder"), {}, [currentFile] {
            QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(currentFile()).path()));
        });
    QAction* edit = addPlaceAction(m_warnings, session(), [this](int row) {
        return Location{m_current.warnings[row].file(), static_cast<int>(m_current.warnings[row].line())};
    });
    m_warnings->addRowAction(reread);
    m_warnings->addRowAction(reveal);
    for (QAction* action : {edit, reread, reveal}) {
        m_warnings->addControl(
            toolButton(action, action == reread ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly));
    }
    const auto enable = [this, edit, reread, reveal, currentFile] {
        const QFileInfo file(currentFile());
        edit->setEnabled(file.isFile());
        reveal->setEnabled(file.exists());
        reread->setEnabled(file.isFile() && !file.isSymLink() && m_current.run == 0);
    };
    connect(m_warnings, &TablePanel::currentRowChanged, this, enable);
    connect(m_warnings->model(), &QAbstractItemModel::modelReset, this, enable);
    // Code is mended in the editor, and a table by reading it differently.
    connect(m_warnings, &TablePanel::rowActivated, this, [edit, reread, currentFile] {
        (edit->isEnabled() && languageOfFile(currentFile()).isRead ? edit : reread)->trigger();
    });
}

void SourcesPage::noteImport(const ImportReport& report)
{
    // Warnings that no source keeps, such as why a folder's coverage gave no run, come first.
    std::size_t kept = 0;
    for (const SourceSummary& summary : report.sources)
        kept += summary.warnings.size();
    const QString loose = report.warnings.size() > kept ? report.warnings.front().text() : QString();
    m_banner->say(Banner::Tone::Warning, loose, Tr::tr("Dismiss"), [this] { m_banner->say(Banner::Tone::Note, {}); });
    m_wanted =
        report.sources.empty() ? m_wanted : std::pair(report.sources.front().source.id, report.sources.front().run);
}

void SourcesPage::showSources(std::vector<SourceSummary> sources)
{
    m_sources = std::move(sources);
    m_table->setRowCount(static_cast<int>(m_sources.size()));
    if (m_sources.empty() && m_banner->text().isEmpty()) {
        showEmpty("sources", Tr::tr("Start with your test repository"),
                  Tr::tr("Import or drop a checkout, and Testloom reads its test code and manuals. "
                         "Spreadsheets, documents and coverage files can be added too."),
                  importButtons());
        return;
    }
    showContent();
    const auto wanted = std::ranges::find(
        m_sources, m_wanted, [](const SourceSummary& summary) { return std::pair(summary.source.id, summary.run); });
    if (wanted == m_sources.end() || !m_table->selectRow(static_cast<int>(wanted - m_sources.begin())))
        m_table->selectFirstRow();
    showSource(m_table->currentRow());
}

void SourcesPage::showSource(int row)
{
    m_current = row < 0 ? SourceSummary() : m_sources[row];
    m_wanted = {m_current.source.id, m_current.run};
    m_warnings->setRowCount(static_cast<int>(m_current.warnings.size()));
    m_contents->setSource(m_current);
    m_settings->setEnabled(hasSettings(m_current));
    const SourceLinks links{.editSettings = [this] { m_settings->trigger(); },
                            .useMarker =
                                [this](const QString& marker) {
                                    SourceSettings settings = m_current.source.settings;
                                    settings.stepMarkers.append(marker);
                                    m_importer->importWith(m_current.source.path, settings);
                                },
                            .showRun =
                                [this] {
                                    session().go({Screen::Faults, Link::Kind::Run, m_current.name});
                                }};
    m_details->setContent(row < 0 ? DetailText() : describeSource(m_current, links));
}

void SourcesPage::removeSelected()
{
    const std::vector<SourceSummary> sources = selectedSources();
    if (sources.empty())
        return;
    const QString what = sources.size() == 1 ? sources.front().name : Tr::tr("%1 sources").arg(sources.size());
    session().edit({Tr::tr("Remove %1").arg(what), Topic::Corpus | Topic::Runs,
                    [sources](ProjectFile& project) { removeSources(project, sources); }});
    session().notify(Tr::tr("Removed %1 from the project. Undo brings it back.").arg(what));
}

std::vector<SourceSummary> SourcesPage::selectedSources() const
{
    std::vector<SourceSummary> selected;
    for (const int row : m_table->selectedRows())
        selected.push_back(m_sources[row]);
    return selected;
}

} // namespace tl
