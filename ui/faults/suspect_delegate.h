#pragma once

#include "ui/widgets/cell_delegate.h"

#include <functional>

namespace tl {

/// Paints a cell on two lines: the code with its place, and below them the reason.
class SuspectDelegate : public CellDelegate {
public:
    struct Suspect {
        QString code;
        QString place;
        QString reason;
        /// Whether the reason is a change that mends a failing test.
        bool isMended = false;
    };

    SuspectDelegate(std::function<Suspect(const QModelIndex&)> suspectAt, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    std::function<Suspect(const QModelIndex&)> m_suspectAt;
};

} // namespace tl
