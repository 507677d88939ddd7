#pragma once

#include "core/writing/consultation.h"
#include "ui/widgets/table_panel.h"

namespace tl {

class Session;

/// A result's path instances, by meta-path and strongest first.
class PathTable : public TablePanel {
public:
    explicit PathTable(Session& session);

    /// `result` is −1 for none.
    void showResult(const ConsultationPtr& consultation, int result);
    /// Opens the strongest paths on the Graph screen.
    void showInGraph() const;

private:
    std::vector<TableColumn> makeColumns();
    void openInGraph(std::span<const Path* const> paths) const;

    Session& m_session;
    ConsultationPtr m_consultation;
    int m_result = -1;
    std::vector<const Path*> m_paths;
};

} // namespace tl
