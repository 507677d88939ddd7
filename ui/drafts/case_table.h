#pragma once

#include "ui/drafts/survey.h"
#include "ui/widgets/table_panel.h"

namespace tl {

/// What a case needs next.
enum class CaseState { Ready, Open, NoFunction, Unknown, Done };

/// The backlog's cases, each with how much of it can be drafted. A row is a place in Backlog::cases().
class CaseTable : public TablePanel {
public:
    CaseTable(Backlog& backlog, const Survey& survey);

    /// Null until the survey has reached it.
    const Readiness* readinessAt(int row) const;
    CaseState stateAt(int row) const;

private:
    static std::vector<TableColumn> makeColumns(const CaseTable* table);
    void addActions();
    QString stateTextAt(int row) const;

    Backlog& m_backlog;
    const Survey& m_survey;
};

} // namespace tl
