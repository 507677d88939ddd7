#include "ui/widgets/flat_style.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPushButton>
#include <QStyleOption>
#include <QToolButton>

namespace tl {

namespace {

void drawBox(QPainter* painter, const QRect& rect, const QPen& pen, const QBrush& fill, double radius = 4)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(pen);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

QRect bottomEdge(const QRect& rect, int height = 1)
{
    return {rect.left(), rect.bottom() + 1 - height, rect.width(), height};
}

QColor borderOf(const QStyleOption& option)
{
    return option.state.testFlag(QStyle::State_HasFocus)
               ? option.palette.link().color()
               : theme::mix(theme::line(), option.palette.text().color(), 0.1);
}

void drawButton(const QStyleOption& option, QPainter* painter)
{
    const QPalette& palette = option.palette;
    const bool down = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const QColor fill = down ? theme::tint(theme::Hue::Blue)
                             : theme::mix(palette.button().color(), palette.text().color(), hovered ? 0.06 : 0);
    drawBox(painter, option.rect, borderOf(option), fill);
}

void drawCheckBox(const QStyleOption& option, QPainter* painter)
{
    const QPalette& palette = option.palette;
    if (!option.state.testFlag(QStyle::State_On)) {
        drawBox(painter, option.rect, theme::mix(palette.base().color(), palette.text().color(), 0.45), palette.base(),
                3);
        return;
    }
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    drawBox(painter, option.rect, Qt::NoPen, enabled ? palette.highlight() : palette.text(), 3);
    icon("accept").paint(painter, option.rect.adjusted(1, 1, -1, -1), Qt::AlignCenter, QIcon::Selected);
}

bool hasPanel(const QWidget* widget)
{
    const auto* tool = qobject_cast<const QToolButton*>(widget);
    return (tool != nullptr && !tool->autoRaise()) || qobject_cast<const QPushButton*>(widget) != nullptr;
}

void drawTab(const QStyleOption& option, QPainter* painter)
{
    painter->fillRect(bottomEdge(option.rect), theme::line());
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(bottomEdge(option.rect, 2), option.palette.link());
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(bottomEdge(option.rect, 2), theme::mutedText());
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawButton(*option, painter);
        break;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0)
            drawBox(painter, option->rect, borderOf(*option), option->palette.base());
        break;
    case PE_IndicatorCheckBox:
        drawCheckBox(*option, painter);
        break;
    case PE_FrameFocusRect:
        // A button with a panel shows the focus by its border.
        if (option->state.testFlag(State_KeyboardFocusChange) && !hasPanel(widget))
            drawBox(painter, option->rect, option->palette.link().color(), Qt::NoBrush, 3);
        break;
    case PE_PanelMenu:
        drawBox(painter, option->rect, theme::mix(theme::line(), option->palette.text().color(), 0.15),
                option->palette.base(), 0);
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, option->palette.base());
        break;
    case PE_Frame:
        drawBox(painter, option->rect,
                option->state.testFlag(State_HasFocus) ? option->palette.link().color() : theme::line(), Qt::NoBrush,
                0);
        break;
    case PE_FrameTabBarBase:
        painter->fillRect(bottomEdge(option->rect), theme::line());
        break;
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    switch (element) {
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, option->palette.alternateBase());
        painter->fillRect(bottomEdge(option->rect), theme::line());
        painter->fillRect(QRect(option->rect.right(), option->rect.top() + 5, 1, option->rect.height() - 10),
                          theme::line());
        break;
    case CE_PushButtonBevel:
        drawButton(*option, painter);
        break;
    case CE_ToolButtonLabel: {
        QStyleOptionToolButton padded = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        padded.rect.adjust(padded.toolButtonStyle == Qt::ToolButtonTextBesideIcon ? 3 : 0, 0, 0, 0);
        QProxyStyle::drawControl(element, &padded, painter, widget);
        break;
    }
    case CE_MenuItem: {
        // Fusion asks for the Active icon, which is also that of a button under the pointer.
        QStyleOptionMenuItem item = *qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (item.state.testFlags(State_Selected | State_Enabled) && !item.icon.isNull())
            item.icon = item.icon.pixmap(QSize(16, 16), painter->device()->devicePixelRatio(), QIcon::Selected);
        QProxyStyle::drawControl(element, &item, painter, widget);
        break;
    }
    case CE_TabBarTabShape:
        drawTab(*option, painter);
        break;
    case CE_Splitter:
        break;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    if (control == CC_ScrollBar) {
        const double strength = option->state.testFlag(State_MouseOver) ? 0.45 : 0.25;
        painter->fillRect(option->rect, palette.base());
        drawBox(painter, rectOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), Qt::NoPen,
                theme::mix(palette.base().color(), palette.text().color(), strength), 3);
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
               control == CC_SpinBox || (combo != nullptr && combo->editable)) {
        const auto drawArrow = [&](PrimitiveElement arrow, SubControl part) {
            QStyleOption placed = *option;
            placed.rect = QRect(0, 0, 12, 12);
            placed.rect.moveCenter(rectOf(part).center());
            drawPrimitive(arrow, &placed, painter, widget);
        };
        drawBox(painter, option->rect, borderOf(*option), palette.base());
        if (control == CC_SpinBox)
            drawArrow(PE_IndicatorArrowUp, SC_SpinBoxUp);
        drawArrow(PE_IndicatorArrowDown, control == CC_SpinBox ? SC_SpinBoxDown : SC_ComboBoxArrow);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return fusion + QSize(8, 3);
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_MenuItem:
        return fusion + QSize(0, 3);
    default:
        return fusion;
    }
}

// A scroll bar is all groove: it has no arrows.
QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
    if (bar == nullptr)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    const bool horizontal = bar->orientation == Qt::Horizontal;
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    QStyleOptionSlider longer = *bar;
    longer.rect.adjust(0, 0, horizontal ? 2 * arrow : 0, horizontal ? 0 : 2 * arrow);
    return QProxyStyle::subControlRect(control, &longer, part, widget)
        .translated(horizontal ? -arrow : 0, horizontal ? 0 : -arrow);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    constexpr int cellMargin = 5;
    switch (metric) {
    case PM_SplitterWidth:
        return 8;
    case PM_ScrollBarExtent:
        return 11;
    case PM_HeaderMargin:
        return cellMargin;
    case PM_FocusFrameHMargin:
        // Views pad a cell's text by one more than this.
        return cellMargin - 1;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace tl
