#pragma once

#include "ui/drafts/draft_view.h"
#include "ui/widgets/table_panel.h"

namespace tl {

class Session;

/// Every function, with the results for the selected step first. Those that the step calls are ticked.
class FunctionTable : public TablePanel {
    Q_OBJECT

public:
    explicit FunctionTable(Session& session);

    /// With −1 it is empty. `isNew` is false for a new draft of the same step, which keeps the filter and selection.
    void showStep(const CaseDraftPtr& draft, int step, bool isNew);

signals:
    /// The step should call these and no others.
    void picked(const QStringList& functions);
    /// The step should call it as well, or no longer.
    void toggled(const QString& function);

private:
    static std::vector<TableColumn> makeColumns(const FunctionTable* table);
    const Function& functionAt(int row) const;
    QVariant chanceAt(int row) const;
    void pickSelected();

    CaseDraftPtr m_draft;
    int m_step = -1;
    std::vector<int> m_rows;
};

} // namespace tl
