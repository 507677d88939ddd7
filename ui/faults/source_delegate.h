#pragma once

#include "ui/faults/coloured_source.h"
#include "ui/widgets/cell_delegate.h"

#include <functional>

namespace tl {

/// Paints a table of source lines. The selected row is outlined, so that its heat and its colours still show.
class SourceDelegate : public CellDelegate {
public:
    /// `codeAt` gives the line to paint in a cell, or null for an ordinary cell.
    SourceDelegate(std::function<const SourceLine*(const QModelIndex&)> codeAt, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    std::function<const SourceLine*(const QModelIndex&)> m_codeAt;
};

} // namespace tl
