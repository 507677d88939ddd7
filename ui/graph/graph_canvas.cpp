#include "ui/graph/graph_canvas.h"

#include "ui/session/graph_links.h"
#include "ui/session/graph_style.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace tl {

namespace {

constexpr double leastZoom = 0.1;
constexpr double mostZoom = 3;
constexpr QMarginsF margin(20, 20, 20, 20);

} // namespace

GraphCanvas::GraphCanvas() : m_exploration(graph_style::boxSize)
{
    setObjectName("graphCanvas");
    setAccessibleName(Tr::tr("Graph"));
    setFrameShape(QFrame::StyledPanel);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
}

Picture GraphCanvas::picture() const
{
    const auto area = [this] { return m_exploration.bounds() + margin; };
    return {Tr::tr("Graph"), [area] { return area().size().toSize(); },
            [this, area](QPainter& painter) {
                painter.translate(-area().topLeft());
                drawExploration(painter, m_exploration, {});
            }};
}

void GraphCanvas::setGraph(const Graph& graph)
{
    const std::optional<NodeId> selected =
        m_selection ? graph.find(m_exploration.graph().nameOf(m_selection->node)) : std::nullopt;
    m_exploration.setGraph(graph);
    m_selection = selected ? std::optional(GraphSpot{*selected}) : std::nullopt;
    keepSelection();
}

void GraphCanvas::setFilter(const GraphFilter& filter)
{
    m_exploration.setFilter(filter);
    keepSelection();
    fit();
}

void GraphCanvas::centreOn(NodeId id)
{
    m_exploration.centreOn(id);
    select(GraphSpot{id});
    fit();
}

void GraphCanvas::showPaths(const QString& query, const std::vector<std::vector<NodeId>>& paths)
{
    m_exploration.showPaths(query, paths);
    select(GraphSpot{paths.front().back()});
    fit();
}

void GraphCanvas::showRoutes(const std::vector<Route>& routes)
{
    m_exploration.showRoutes(routes);
    select(GraphSpot{routes.front().nodes.front()});
    fit();
}

void GraphCanvas::select(const std::optional<GraphSpot>& spot)
{
    m_selection = spot;
    setAccessibleDescription(spot ? m_exploration.graph().node(spot->node).name : QString());
    update();
    emit selectionChanged();
}

void GraphCanvas::keepSelection()
{
    const PlacedNode* node = m_selection ? m_exploration.find(m_selection->node) : nullptr;
    if (node != nullptr)
        select(GraphSpot{.node = node->id, .more = m_selection->more && node->hasMoreBox()});
    else
        select(m_exploration.nodes().empty() ? std::nullopt
                                             : std::optional(GraphSpot{m_exploration.nodes().front().id}));
}

void GraphCanvas::reveal(NodeId neighbour)
{
    m_exploration.reveal(m_selection->node, neighbour);
    select(GraphSpot{neighbour});
    bringIntoView(boxOf(*m_selection));
}

void GraphCanvas::toggle()
{
    if (!m_selection)
        return;
    const NodeId id = m_selection->node;
    if (m_exploration.find(id)->expanded && !m_selection->more) {
        m_exploration.collapse(id);
    } else {
        const std::size_t before = m_exploration.nodes().size();
        QRectF news = boxOf(*m_selection);
        m_exploration.expand(id);
        for (const PlacedNode& node : std::span(m_exploration.nodes()).subspan(before))
            news |= node.box;
        bringIntoView(news | m_exploration.find(id)->moreBox);
    }
    keepSelection();
}

void GraphCanvas::zoomBy(double factor)
{
    zoomAt(rect().center(), factor);
}

void GraphCanvas::fit()
{
    constexpr double largestFit = 1.15;
    const QRectF area = m_exploration.bounds() + margin;
    const double scale = std::clamp(std::min(width() / area.width(), height() / area.height()), leastZoom, largestFit);
    m_view = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                 .scale(scale, scale)
                 .translate(-area.center().x(), -area.center().y());
    m_fitted = true;
    update();
}

void GraphCanvas::zoomAt(const QPointF& position, double factor)
{
    factor = std::clamp(m_view.m11() * factor, leastZoom, mostZoom) / m_view.m11();
    m_view *= QTransform::fromScale(factor, factor);
    panBy(position * (1 - factor));
}

void GraphCanvas::panBy(const QPointF& offset)
{
    m_view *= QTransform::fromTranslate(offset.x(), offset.y());
    m_fitted = false;
    update();
}

void GraphCanvas::bringIntoView(const QRectF& area)
{
    const QRectF wanted = onScreen(area + margin);
    if (const double scale = std::min(width() / wanted.width(), height() / wanted.height()); scale < 1)
        zoomAt(wanted.center(), scale);
    const QRectF shown = onScreen(area + margin);
    panBy({std::max(-shown.left(), 0.0) + std::min(width() - shown.right(), 0.0),
           std::max(-shown.top(), 0.0) + std::min(height() - shown.bottom(), 0.0)});
}

std::optional<GraphSpot> GraphCanvas::spotUnder(const QPointF& position) const
{
    constexpr double reach = 4;
    return spotAt(m_exploration, m_selection, m_view.inverted().map(position), reach / m_view.m11());
}

QRectF GraphCanvas::boxOf(const GraphSpot& spot) const
{
    const PlacedNode& node = *m_exploration.find(spot.node);
    return spot.more ? node.moreBox : node.box;
}

// Boxes off to the side of the direction count as further away.
void GraphCanvas::selectTowards(const QPointF& direction)
{
    const QRectF from = boxOf(*m_selection);
    std::optional<GraphSpot> best;
    double least = 0;
    for (const PlacedNode& node : m_exploration.nodes()) {
        for (const bool more : {false, true}) {
            const GraphSpot spot{.node = node.id, .more = more};
            const QRectF box = more ? node.moreBox : node.box;
            const double gapX = std::max({box.left() - from.right(), from.left() - box.right(), 0.0});
            const double gapY = std::max({box.top() - from.bottom(), from.top() - box.bottom(), 0.0});
            const auto [along, across] = direction.x() != 0 ? std::pair(gapX, gapY) : std::pair(gapY, gapX);
            const bool ahead =
                !box.isNull() && along > 0 && QPointF::dotProduct(box.center() - from.center(), direction) > 0;
            if (const double distance = along + 2 * across; ahead && (!best || distance < least)) {
                best = spot;
                least = distance;
            }
        }
    }
    if (best) {
        select(best);
        bringIntoView(boxOf(*best));
    }
}

bool GraphCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QFrame::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Graph& graph = m_exploration.graph();
    QString text;
    if (const std::optional<GraphSpot> spot = spotUnder(help->pos())) {
        text = spot->more   ? Tr::tr("Double-click to draw more neighbours.")
               : spot->edge ? labelOf(graph.edges()[*spot->edge].kind)
                            : nameBeside(graph, spot->node, m_exploration.find(spot->node)->parent);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void GraphCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(m_view);
    drawExploration(painter, m_exploration, m_selection);
    painter.restore();
    drawFrame(&painter);
}

void GraphCanvas::resizeEvent(QResizeEvent*)
{
    if (m_fitted)
        fit();
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton) {
        event->ignore();
        return;
    }
    m_pointer = event->position();
    const std::optional<GraphSpot> spot = event->button() == Qt::MiddleButton ? std::nullopt : spotUnder(m_pointer);
    m_dragsNode = spot && !spot->edge && !spot->more;
    if (spot)
        select(spot);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF offset = event->position() - std::exchange(m_pointer, event->position());
    if (m_dragsNode && m_selection) {
        m_exploration.move(m_selection->node, offset / m_view.m11());
        update();
    } else {
        panBy(offset);
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const std::optional<GraphSpot> spot = spotUnder(event->position()); spot && !spot->edge) {
        select(spot);
        toggle();
    }
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    constexpr double factorPerEighthDegree = 1.0013;
    zoomAt(event->position(), std::pow(factorPerEighthDegree, event->angleDelta().y()));
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    constexpr double stride = 24;
    constexpr std::array<QPointF, 4> arrows{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        toggle();
    } else if (key < Qt::Key_Left || key > Qt::Key_Down || !m_selection) {
        QFrame::keyPressEvent(event);
    } else if (const QPointF direction = arrows.at(key - Qt::Key_Left);
               event->modifiers().testFlag(Qt::ShiftModifier)) {
        panBy(-2 * stride * direction);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_exploration.move(m_selection->node, stride * direction);
        update();
    } else {
        selectTowards(direction);
    }
}

} // namespace tl
