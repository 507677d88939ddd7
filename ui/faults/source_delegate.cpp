#include "ui/faults/source_delegate.h"

#include <QPainter>
#include <QTextLayout>

namespace tl {

namespace {

constexpr int codeMargin = 6;
constexpr int selectionAlpha = 28;

void paintCode(QPainter& painter, const QStyleOptionViewItem& option, const SourceLine& code)
{
    QList<QTextLayout::FormatRange> formats;
    for (int start = 0; const auto& [length, hue] : code.pieces) {
        if (hue) {
            QTextCharFormat format;
            format.setForeground(theme::colour(*hue));
            formats.append({start, length, format});
        }
        start += length;
    }
    QTextLayout layout(code.text, option.font);
    layout.setFormats(formats);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    painter.setPen(option.palette.text().color());
    layout.draw(&painter, {qreal(option.rect.left() + codeMargin),
                           option.rect.top() + (option.rect.height() - line.height()) / 2});
}

} // namespace

SourceDelegate::SourceDelegate(std::function<const SourceLine*(const QModelIndex&)> codeAt, QObject* parent)
    : CellDelegate(parent), m_codeAt(std::move(codeAt))
{
}

void SourceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setClipRect(option.rect);
    // Covers the view's own highlight, which would hide the heat and the syntax colours.
    painter->fillRect(option.rect, option.palette.base());
    if (const SourceLine* code = m_codeAt(index)) {
        if (const QVariant background = index.data(Qt::BackgroundRole); background.isValid())
            painter->fillRect(option.rect, background.value<QColor>());
        paintCode(*painter, option, *code);
    } else {
        QStyleOptionViewItem unselected = option;
        unselected.state &= ~QStyle::State_Selected;
        CellDelegate::paint(painter, unselected, index);
    }
    if (option.state.testFlag(QStyle::State_Selected)) {
        QColor accent = theme::colour(theme::Hue::Blue);
        painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)), accent);
        painter->fillRect(QRect(option.rect.bottomLeft(), QSize(option.rect.width(), 1)), accent);
        accent.setAlpha(selectionAlpha);
        painter->fillRect(option.rect, accent);
    }
    painter->restore();
}

} // namespace tl
