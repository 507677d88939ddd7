#include "ui/session/graph_style.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>

namespace tl::graph_style {

namespace {

constexpr int widestText = 250;
constexpr double sidePadding = 13;
constexpr double topPadding = 5;

theme::Hue hueOf(BoxKind kind)
{
    constexpr std::array hues{theme::Hue::Blue, theme::Hue::Orange, theme::Hue::Purple, theme::Hue::Green};
    return kind ? hues.at(static_cast<std::size_t>(*kind)) : theme::Hue::Grey;
}

/// A function's name is told by its end, and a sentence by its start.
QString labelFor(BoxKind kind, const QString& text, int room = widestText)
{
    return QFontMetrics(QApplication::font())
        .elidedText(text.simplified(), kind == NodeKind::Function ? Qt::ElideLeft : Qt::ElideRight, room);
}

QPainterPath outlineOf(BoxKind kind, const QRectF& box)
{
    const double slant = box.height() / 4;
    const QPointF inwards(slant, 0);
    QPainterPath path;
    if (kind == NodeKind::Step) {
        path.addPolygon(
            QPolygonF({box.topLeft() + inwards, box.topRight(), box.bottomRight() - inwards, box.bottomLeft()}));
    } else if (kind == NodeKind::Parameter) {
        const double middle = box.center().y();
        path.addPolygon(QPolygonF({{box.left(), middle},
                                   box.topLeft() + 1.5 * inwards,
                                   box.topRight() - 1.5 * inwards,
                                   {box.right(), middle},
                                   box.bottomRight() - 1.5 * inwards,
                                   box.bottomLeft() + 1.5 * inwards}));
    } else {
        const double radius = kind == NodeKind::Function ? 1 : kind ? box.height() / 2 : slant;
        path.addRoundedRect(box, radius, radius);
    }
    path.closeSubpath();
    return path;
}

void drawArrowhead(QPainter& painter, const QPainterPath& curve, const QColor& colour)
{
    constexpr double length = 9;
    const QPointF tip = curve.currentPosition();
    const double back = curve.elementAt(curve.elementCount() - 2).x < tip.x() ? -length : length;
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(QApplication::palette().base());
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(back, length / 2), tip + QPointF(back, -length / 2)}));
}

} // namespace

QSizeF boxSize(BoxKind kind, const QString& text)
{
    const QFontMetrics metrics(QApplication::font());
    return {metrics.horizontalAdvance(labelFor(kind, text)) + 2 * sidePadding, metrics.height() + 2 * topPadding};
}

void drawBox(QPainter& painter, const QRectF& box, BoxKind kind, const QString& text, const BoxState& state)
{
    const QPalette palette = QApplication::palette();
    const QColor colour = theme::colour(hueOf(kind));
    QPen outline(colour, state.expanded ? 2 : 1);
    if (state.provisional && !state.selected)
        outline.setDashPattern({4, 2});
    painter.setPen(outline);
    painter.setBrush(state.selected ? colour : theme::tint(hueOf(kind)));
    painter.drawPath(outlineOf(kind, box));
    painter.setPen(palette.color(state.selected ? QPalette::Base : QPalette::Text));
    painter.setFont(QApplication::font());
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                     labelFor(kind, text, qRound(box.width() - 2 * sidePadding) + 1));
}

QPainterPath curveBetween(const QRectF& from, const QRectF& to)
{
    constexpr double leastGap = 16;
    const auto side = [](const QRectF& box, bool right) {
        return QPointF(right ? box.right() : box.left(), box.center().y());
    };
    const bool rightwards = to.left() - from.right() > leastGap;
    if (rightwards || from.left() - to.right() > leastGap) {
        const QPointF start = side(from, rightwards);
        const QPointF end = side(to, !rightwards);
        const QPointF half((end.x() - start.x()) / 2, 0);
        QPainterPath curve(start);
        curve.cubicTo(start + half, end - half, end);
        return curve;
    }
    // Within a column, the curve bows out on the side where the boxes line up.
    const bool right = std::abs(from.right() - to.right()) < std::abs(from.left() - to.left());
    const QPointF start = side(from, right);
    const QPointF end = side(to, right);
    const QPointF bow((right ? 1 : -1) * std::min(18 + std::abs(end.y() - start.y()) / 6, 60.0), 0);
    QPainterPath curve(start);
    curve.cubicTo(start + bow, end + bow, end);
    return curve;
}

void drawEdge(QPainter& painter, const QPainterPath& curve, RelationKind kind, const QColor& colour)
{
    struct Line {
        double width;
        Qt::PenStyle style;
    };
    constexpr std::array<Line, relationKindCount> lines{{{1, Qt::SolidLine},
                                                         {2.6, Qt::SolidLine},
                                                         {1.3, Qt::DashDotLine},
                                                         {4, Qt::SolidLine},
                                                         {1.3, Qt::DashLine},
                                                         {1.7, Qt::DotLine}}};
    const Line line = lines.at(static_cast<std::size_t>(kind));
    painter.strokePath(curve, QPen(colour, line.width, line.style, Qt::FlatCap));
    if (kind == RelationKind::Synonym)
        painter.strokePath(curve, QPen(QApplication::palette().base(), line.width / 2, Qt::SolidLine, Qt::FlatCap));
    if (kind == RelationKind::Hyponym)
        drawArrowhead(painter, curve, colour);
}

QIcon iconOf(NodeKind kind)
{
    constexpr int side = 16;
    constexpr int scale = 2;
    QPixmap picture(side * scale, side * scale);
    picture.setDevicePixelRatio(scale);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, {0.5, 3.5, side - 1, side - 7}, kind, {});
    return picture;
}

} // namespace tl::graph_style
