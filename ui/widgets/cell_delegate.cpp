#include "ui/widgets/cell_delegate.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/table_model.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tl {

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const auto* model = qobject_cast<const TableModel*>(index.model());
    const TableColumn& column = model->column(index.column());
    if (!column.bar || index.data().toString().isEmpty())
        return;

    const int textRoom = std::max(option.fontMetrics.horizontalAdvance(u"00.000"_s),
                                  option.fontMetrics.horizontalAdvance(index.data().toString()));
    const QRectF track(option.rect.left() + 5, option.rect.center().y() - 3, option.rect.width() - textRoom - 16, 8);
    if (track.width() <= 0)
        return;
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(track.adjusted(-1, -1, 1, 1), option.palette.base());
    double left = track.left();
    for (const BarPart& part : column.bar(model->ownerRow(index.row()))) {
        const double width = std::clamp(part.share * track.width(), 0.0, std::max(0.0, track.right() - left));
        // The gap tells the parts apart without their colours.
        painter->fillRect(QRectF(left, track.top(), width > 2 ? width - 1 : width, track.height()), part.colour);
        left += width;
    }
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                             const QModelIndex& index)
{
    if (index.isValid() && !index.data(Qt::ToolTipRole).isValid() &&
        sizeHint(option, index).width() > option.rect.width()) {
        QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view);
        return true;
    }
    return QStyledItemDelegate::helpEvent(event, view, option, index);
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    // Whole rows are selected, so a frame round one cell would only mislead.
    option->state &= ~QStyle::State_HasFocus;
    option->text.replace(QChar::LineSeparator, ' ');
}

} // namespace tl
