#pragma once

#include "core/reviewing/term_details.h"
#include "ui/widgets/table_panel.h"

namespace tl {

/// A term's occurrences, aligned on the term.
class ContextTable : public TablePanel {
public:
    ContextTable();

    void setLines(std::vector<ContextLine> lines);
    const ContextLine& line(int row) const { return m_lines[row]; }

private:
    std::vector<TableColumn> columns();

    std::vector<ContextLine> m_lines;
};

} // namespace tl
