#pragma once

#include "core/importing/inspection.h"
#include "core/importing/sources.h"
#include "ui/session/session.h"

#include <QTabWidget>

namespace tl {

class TablePanel;
struct TableColumn;

/// What was understood of a source: tabs of its tests, steps, unresolved calls and functions. Each row leads to its
/// line, and functions can be marked as plumbing.
class SourceContents : public QTabWidget {
public:
    /// `warnings` is the last tab.
    SourceContents(Session& session, TablePanel* warnings);

    /// Looks at the source again in the background.
    void setSource(const SourceSummary& source);

private:
    using LocationOf = std::function<Location(int row)>;

    TablePanel* addTable(const char* name, const QString& title, std::vector<TableColumn> columns,
                         const LocationOf& locationOf);
    void addTests();
    void addSteps();
    void addUnresolved();
    void addFunctions();
    void showInspection(SourceInspection inspection);
    void showTitles();
    void updatePlumbingActions();
    void togglePlumbing(bool ofFolder);
    QString shortPath(const QString& path) const;

    Session& m_session;
    SourceSummary m_source;
    SourceInspection m_found;
    TablePanel* m_warnings;
    TablePanel* m_tests = nullptr;
    TablePanel* m_steps = nullptr;
    TablePanel* m_unresolved = nullptr;
    TablePanel* m_functions = nullptr;
    QAction* m_markFunction = nullptr;
    QAction* m_markFolder = nullptr;
    Task m_inspecting;
};

} // namespace tl
