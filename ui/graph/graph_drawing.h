#pragma once

#include "core/graph/exploration.h"

class QPainter;

namespace tl {

/// A node, perhaps with one of its edges; or its "+312 more".
struct GraphSpot {
    NodeId node = 0;
    /// A place in Graph::edges().
    std::optional<int> edge = {};
    bool more = false;

    bool operator==(const GraphSpot&) const = default;
};

/// In the exploration's own coordinates, like spotAt().
void drawExploration(QPainter& painter, const Exploration& exploration, const std::optional<GraphSpot>& selected);

/// What is drawn at a point: a box, or else an edge within `reach`.
std::optional<GraphSpot> spotAt(const Exploration& exploration, const std::optional<GraphSpot>& selected,
                                const QPointF& point, double reach);

} // namespace tl
