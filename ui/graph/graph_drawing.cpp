#include "ui/graph/graph_drawing.h"

#include "ui/session/graph_style.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>

namespace tl {

using namespace graph_style;

namespace {

/// Past this many, the edges that merely join drawn nodes are drawn only for the selected node.
constexpr std::size_t mostCrossEdges = 24;

enum class Emphasis { Faint, Plain, Near, Selected };

struct DrawnEdge {
    int place;
    Emphasis emphasis;
    QPainterPath curve;
};

/// The faintest first.
std::vector<DrawnEdge> drawnEdges(const Exploration& exploration, const std::optional<GraphSpot>& selected)
{
    const bool crowded = exploration.edges().size() > exploration.nodes().size() + mostCrossEdges;
    std::vector<DrawnEdge> drawn;
    for (const int place : exploration.edges()) {
        const Edge& edge = exploration.graph().edges()[place];
        Emphasis emphasis = exploration.isBranch(edge) ? Emphasis::Plain : Emphasis::Faint;
        if (selected && (selected->node == edge.source || selected->node == edge.target))
            emphasis = selected->edge == place ? Emphasis::Selected : Emphasis::Near;
        if (emphasis != Emphasis::Faint || !crowded)
            drawn.push_back({place, emphasis,
                             curveBetween(exploration.find(edge.source)->box, exploration.find(edge.target)->box)});
    }
    std::ranges::stable_sort(drawn, {}, &DrawnEdge::emphasis);
    return drawn;
}

QColor colourOf(Emphasis emphasis)
{
    constexpr std::array strengths{0.14, 0.4, 0.62};
    const QPalette palette = QApplication::palette();
    if (emphasis == Emphasis::Selected)
        return theme::colour(theme::Hue::Red);
    return theme::mix(palette.color(QPalette::Base), palette.color(QPalette::Text),
                      strengths.at(static_cast<std::size_t>(emphasis)));
}

} // namespace

void drawExploration(QPainter& painter, const Exploration& exploration, const std::optional<GraphSpot>& selected)
{
    const Graph& graph = exploration.graph();
    const QRectF visible = painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
    for (const DrawnEdge& edge : drawnEdges(exploration, selected)) {
        if (!visible.intersects(edge.curve.controlPointRect().adjusted(-1, -1, 1, 1)))
            continue;
        if (edge.emphasis == Emphasis::Selected)
            painter.strokePath(edge.curve, QPen(theme::tint(theme::Hue::Red), 9));
        drawEdge(painter, edge.curve, graph.edges()[edge.place].kind, colourOf(edge.emphasis));
    }
    for (const PlacedNode& node : exploration.nodes()) {
        if (node.hasMoreBox())
            drawEdge(painter, curveBetween(node.box, node.moreBox), RelationKind::Related, colourOf(Emphasis::Faint));
    }
    if (const auto& query = exploration.query()) {
        for (const NodeId id : query->linked)
            drawEdge(painter, curveBetween(query->box, exploration.find(id)->box), RelationKind::Related,
                     colourOf(Emphasis::Plain));
        drawBox(painter, query->box, {}, query->text, {.expanded = true});
    }
    for (const PlacedNode& placed : exploration.nodes()) {
        const Node& node = graph.node(placed.id);
        const bool isSelected = selected && selected->node == placed.id;
        if (visible.intersects(placed.box))
            drawBox(painter, placed.box, node.kind, nameBeside(graph, placed.id, placed.parent),
                    {isSelected && !selected->more, node.provisional, placed.expanded});
        if (placed.hasMoreBox())
            drawBox(painter, placed.moreBox, {}, moreLabel(placed.hidden), {.selected = isSelected && selected->more});
    }
}

std::optional<GraphSpot> spotAt(const Exploration& exploration, const std::optional<GraphSpot>& selected,
                                const QPointF& point, double reach)
{
    for (const PlacedNode& node : exploration.nodes()) {
        if (node.box.contains(point) || (node.hasMoreBox() && node.moreBox.contains(point)))
            return GraphSpot{.node = node.id, .more = !node.box.contains(point)};
    }
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    std::optional<GraphSpot> topmost;
    for (const DrawnEdge& drawn : drawnEdges(exploration, selected)) {
        const Edge& edge = exploration.graph().edges()[drawn.place];
        if (drawn.curve.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(point) &&
            stroker.createStroke(drawn.curve).contains(point))
            topmost = {exploration.find(edge.source)->parent == edge.target ? edge.target : edge.source, drawn.place};
    }
    return topmost;
}

} // namespace tl
