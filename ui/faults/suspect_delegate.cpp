#include "ui/faults/suspect_delegate.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace tl {

SuspectDelegate::SuspectDelegate(std::function<Suspect(const QModelIndex&)> suspectAt, QObject* parent)
    : CellDelegate(parent), m_suspectAt(std::move(suspectAt))
{
}

void SuspectDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    constexpr int gap = 10;
    QStyleOptionViewItem frame = option;
    initStyleOption(&frame, index);
    frame.text.clear();
    const QStyle* style = option.widget->style();
    style->drawControl(QStyle::CE_ItemViewItem, &frame, painter, option.widget);

    const Suspect suspect = m_suspectAt(index);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const auto draw = [&](const QRect& box, const QFont& font, const QColor& colour, const QString& text,
                          Qt::TextElideMode mode) {
        painter->setFont(font);
        painter->setPen(isSelected ? frame.palette.highlightedText().color() : colour);
        painter->drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(text, mode, box.width()));
    };
    const QRect room = style->subElementRect(QStyle::SE_ItemViewItemText, &frame, option.widget);
    const QRect top(room.left() + 4, option.rect.top() + 3, option.rect.right() - room.left() - 8,
                    option.rect.height() / 2 - 3);
    const int placeWidth = std::min(option.fontMetrics.horizontalAdvance(suspect.place) + 2, top.width() / 2);
    painter->save();
    draw(top.adjusted(0, 0, -placeWidth - gap, 0), theme::codeFont(), frame.palette.text().color(), suspect.code,
         Qt::ElideRight);
    draw(top.adjusted(top.width() - placeWidth, 0, 0, 0), option.font, theme::mutedText(), suspect.place,
         Qt::ElideLeft);
    draw(top.translated(0, top.height()), option.font,
         suspect.isMended ? theme::colour(theme::Hue::Green) : theme::mutedText(), suspect.reason, Qt::ElideRight);
    painter->restore();
}

} // namespace tl
