#pragma once

#include "core/debugging/test_cases.h"
#include "ui/session/session.h"
#include "ui/widgets/table_panel.h"

namespace tl {

/// The past test cases that use a function, and how they fared in the latest run. It reads the run only once shown.
class UseTable : public TablePanel {
public:
    explicit UseTable(Session& session);

    /// An empty name for none.
    void showFunction(const QString& function);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct LinkedRun;

    std::vector<TableColumn> makeColumns();
    void renew();
    void openRow(int row) const;

    Session& m_session;
    QString m_function;
    bool m_isStale = true;
    std::shared_ptr<const LinkedRun> m_linked;
    std::vector<FunctionUse> m_uses;
    Task m_finding;
};

} // namespace tl
