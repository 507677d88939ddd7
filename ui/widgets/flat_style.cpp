#include "ui/widgets/flat_style.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyleOption>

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

void drawButton(const QStyleOption& option, QPainter* painter)
{
    const QPalette& palette = option.palette;
    const bool down = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const QColor fill = down ? theme::tint(theme::Hue::Blue)
                             : theme::mix(palette.button().color(), palette.text().color(), hovered ? 0.06 : 0);
    const QColor border = theme::mix(theme::line(), palette.text().color(), 0.1);
    drawBox(painter, option.rect, option.state.testFlag(QStyle::State_HasFocus) ? palette.link().color() : border,
            fill);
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
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const QColor base = option->palette.base().color();
    const double strength = option->state.testFlag(State_MouseOver) ? 0.45 : 0.25;
    painter->fillRect(option->rect, base);
    drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), Qt::NoPen,
            theme::mix(base, option->palette.text().color(), strength), 3);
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
