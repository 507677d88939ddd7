#pragma once

#include "core/importing/sources.h"
#include "ui/session/page.h"
#include "ui/session/task.h"

namespace tl {

class Banner;
class DetailView;
class SourceContents;
class SourceImporter;
class TablePanel;
struct ImportReport;
struct TableColumn;

/// What the project was built from, with the details, the contents and the warnings of the selected source.
class SourcesPage : public Page {
public:
    explicit SourcesPage(Session& session);

protected:
    void refresh(Topics changed) override;

private:
    std::vector<TableColumn> sourceColumns() const;
    std::vector<TableColumn> warningColumns() const;
    void addSourceActions();
    void addWarningActions();
    void noteImport(const ImportReport& report);
    void showSources(std::vector<SourceSummary> sources);
    void showSource(int row);
    void removeSelected();
    std::vector<SourceSummary> selectedSources() const;

    std::vector<SourceSummary> m_sources;
    SourceSummary m_current;
    /// The ids of the source and the run to select when the list has been read again.
    std::pair<qint64, qint64> m_wanted;
    SourceImporter* m_importer;
    Banner* m_banner;
    TablePanel* m_table;
    DetailView* m_details;
    TablePanel* m_warnings;
    SourceContents* m_contents;
    QAction* m_settings = nullptr;
    Task m_listing;
};

} // namespace tl
