#pragma once

#include "core/writing/consultation.h"
#include "ui/widgets/table_panel.h"

namespace tl {

/// The best functions for a step, each with its signature, its description and a bar of its evidence.
class ResultTable : public TablePanel {
public:
    ResultTable();

    /// The selected function stays selected if the step is the same; otherwise the first is.
    void showAnswer(const ConsultationPtr& consultation);
    void selectProposed();

private:
    std::vector<TableColumn> makeColumns();

    ConsultationPtr m_consultation;
};

} // namespace tl
