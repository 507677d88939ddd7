#pragma once

#include "core/concepts/review.h"

#include <QIcon>
#include <QPainterPath>

#include <optional>

/// How nodes and edges look, on the canvas and in its legend. Shape and line style carry what colour does.
namespace tl::graph_style {

/// No kind stands for a box that is no node of the graph.
using BoxKind = std::optional<NodeKind>;

struct BoxState {
    bool selected = false;
    bool provisional = false;
    bool expanded = false;
};

QSizeF boxSize(BoxKind kind, const QString& text);
void drawBox(QPainter& painter, const QRectF& box, BoxKind kind, const QString& text, const BoxState& state = {});

/// From the side of one box to the side of another.
QPainterPath curveBetween(const QRectF& from, const QRectF& to);
void drawEdge(QPainter& painter, const QPainterPath& curve, RelationKind kind, const QColor& colour);

QIcon iconOf(NodeKind kind);

} // namespace tl::graph_style
