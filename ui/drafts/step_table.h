#pragma once

#include "ui/drafts/draft_view.h"
#include "ui/widgets/table_panel.h"

namespace tl {

/// A case's steps, each with what it calls or what is open in it.
class StepTable : public TablePanel {
public:
    StepTable();

    /// Nothing is selected afterwards. With a null draft it is empty.
    void showDraft(const CaseDraftPtr& draft);

private:
    static std::vector<TableColumn> makeColumns(const StepTable* table);

    CaseDraftPtr m_draft;
};

} // namespace tl
