#include "core/graph/exploration.h"

#include "core/base/tr.h"

#include <QSet>

#include <algorithm>

namespace tl {

using placement::Side;

namespace {

/// How many neighbours one expansion adds. The centre has a column on either side.
constexpr std::size_t columnRows = 11;
constexpr std::size_t centreRows = 2 * columnRows + 1;

/// The columns of a drawing of paths: the query's concepts, a second concept, a step or parameter, the function.
int columnOnPath(NodeKind kind, std::size_t position)
{
    if (kind == NodeKind::Concept)
        return position == 0 ? 0 : 1;
    return kind == NodeKind::Function ? 3 : 2;
}
constexpr int pathColumns = 4;

} // namespace

Exploration::Exploration(Measure measure) : m_measure(std::move(measure)) {}

const PlacedNode* Exploration::find(NodeId id) const
{
    const auto found = std::ranges::find(m_nodes, id, &PlacedNode::id);
    return found == m_nodes.end() ? nullptr : &*found;
}

PlacedNode& Exploration::at(NodeId id)
{
    return *std::ranges::find(m_nodes, id, &PlacedNode::id);
}

bool Exploration::isBranch(const Edge& edge) const
{
    const std::optional<NodeId> aboveSource = find(edge.source)->parent;
    const std::optional<NodeId> aboveTarget = find(edge.target)->parent;
    return aboveSource == edge.target || aboveTarget == edge.source ||
           m_pathSteps.contains(std::minmax(edge.source, edge.target));
}

QRectF Exploration::bounds() const
{
    QRectF all;
    for (const QRectF& box : takenBoxes())
        all |= box;
    return all;
}

void Exploration::setGraph(const Graph& graph)
{
    const Graph old = std::exchange(m_graph, graph);
    const auto renumber = [&](NodeId& id) { id = graph.find(old.nameOf(id)).value_or(-1); };
    for (PlacedNode& node : m_nodes) {
        renumber(node.id);
        if (node.parent)
            renumber(*node.parent);
    }
    std::set<std::pair<NodeId, NodeId>> steps;
    for (auto [from, to] : m_pathSteps) {
        renumber(from);
        renumber(to);
        steps.insert(std::minmax(from, to));
    }
    m_pathSteps = std::move(steps);
    if (m_query)
        std::ranges::for_each(m_query->linked, renumber);

    QSet<NodeId> seen;
    removeIf([&](const PlacedNode& node) {
        if (node.id < 0 || seen.contains(node.id))
            return true;
        seen.insert(node.id);
        return node.parent && std::ranges::count(graph.neighbours(node.id), *node.parent, &Neighbour::node) == 0;
    });
    // A relation that has just been made, or brought back by Undo, should be seen.
    for (const PlacedNode& node : std::vector(m_nodes)) {
        if (!node.expanded)
            continue;
        std::vector<Neighbour> strongest = strongestNeighbours(graph, node.id, m_filter);
        strongest.resize(std::min(strongest.size(), node.parent || m_query ? columnRows : centreRows));
        add(node.id, hiddenAmong(strongest, columnRows));
    }
    recount();
}

void Exploration::setFilter(const GraphFilter& filter)
{
    m_filter = filter;
    const std::vector<PlacedNode> before = m_nodes;
    removeIf([](const PlacedNode& node) { return node.parent.has_value(); });
    for (PlacedNode& node : m_nodes)
        node.expanded = false;
    for (const PlacedNode& node : before) {
        if (node.expanded && find(node.id) != nullptr)
            expand(node.id);
    }
    recount();
}

void Exploration::centreOn(NodeId id)
{
    m_query.reset();
    m_pathSteps.clear();
    m_nodes = {{.id = id, .box = {{}, sizeOf(id)}}};
    expand(id);
}

void Exploration::showPaths(const QString& query, const std::vector<std::vector<NodeId>>& paths)
{
    m_nodes.clear();
    m_pathSteps.clear();
    m_query = {query, {{}, m_measure({}, query)}, {}};
    std::array<std::vector<NodeId>, pathColumns> columns;
    QSet<NodeId> seen;
    for (const std::vector<NodeId>& path : paths) {
        for (std::size_t position = 0; position < path.size(); ++position) {
            const NodeId id = path[position];
            if (position == 0)
                m_query->linked.push_back(id);
            else
                m_pathSteps.insert(std::minmax(path[position - 1], id));
            if (!seen.contains(id))
                columns.at(columnOnPath(m_graph.node(id).kind, position)).push_back(id);
            seen.insert(id);
        }
    }
    addColumns(columns, m_query->box.center().y());
}

void Exploration::showRoutes(const std::vector<Route>& routes)
{
    m_nodes.clear();
    m_pathSteps.clear();
    m_query.reset();
    std::vector<std::vector<NodeId>> columns;
    QSet<NodeId> seen = {routes.front().nodes.back()};
    for (const Route& route : routes) {
        for (std::size_t position = 0; position + 1 < route.nodes.size(); ++position) {
            const NodeId id = route.nodes[position];
            m_pathSteps.insert(std::minmax(id, route.nodes[position + 1]));
            columns.resize(std::max(columns.size(), position + 1));
            if (!seen.contains(id))
                columns[position].push_back(id);
            seen.insert(id);
        }
    }
    columns.push_back({routes.front().nodes.back()});
    addColumns(columns, 0);
}

void Exploration::addColumns(std::span<const std::vector<NodeId>> columns, double middle)
{
    for (const std::vector<NodeId>& column : columns) {
        const std::vector<QRectF> boxes = placement::columnBeside(bounds(), Side::Right, middle, sizesOf(column), {});
        for (std::size_t row = 0; row < column.size(); ++row)
            m_nodes.push_back({.id = column[row], .box = boxes[row]});
    }
    recount();
}

void Exploration::expand(NodeId id)
{
    const bool isCentre = !at(id).parent && !m_query && !at(id).expanded;
    add(id, hiddenAmong(strongestNeighbours(m_graph, id, m_filter), isCentre ? centreRows : columnRows));
    recount();
}

void Exploration::collapse(NodeId id)
{
    at(id).expanded = false;
    removeIf([id](const PlacedNode& node) { return node.parent == id; });
    recount();
}

void Exploration::reveal(NodeId id, NodeId neighbour)
{
    if (find(neighbour) == nullptr)
        add(id, {&neighbour, 1});
    recount();
}

void Exploration::move(NodeId id, const QPointF& by)
{
    at(id).box.translate(by);
}

std::vector<NodeId> Exploration::hiddenAmong(std::span<const Neighbour> neighbours, std::size_t most) const
{
    std::vector<Neighbour> chosen;
    for (auto next = neighbours.begin(); next != neighbours.end() && chosen.size() < most; ++next) {
        if (find(next->node) == nullptr)
            chosen.push_back(*next);
    }
    std::ranges::stable_sort(chosen, {},
                             [this](const Neighbour& one) { return std::pair(m_graph.node(one.node).kind, one.kind); });
    std::vector<NodeId> ids(chosen.size());
    std::ranges::transform(chosen, ids.begin(), &Neighbour::node);
    return ids;
}

void Exploration::add(NodeId parent, std::span<const NodeId> children)
{
    const PlacedNode from = at(parent);
    if (children.empty() && from.expanded)
        return;
    at(parent).expanded = true;
    at(parent).moreBox = {};
    const bool facesLeft = from.parent && from.box.center().x() < find(*from.parent)->box.center().x();
    const bool isCentre = !from.parent && !m_query && !from.expanded;
    const std::size_t onTheLeft = isCentre ? (children.size() + 1) / 2 : 0;
    addColumn(from, Side::Left, children.first(onTheLeft), false);
    addColumn(from, facesLeft ? Side::Left : Side::Right, children.subspan(onTheLeft), true);
}

// Further neighbours go on from where "+312 more" stood, and it moves below them.
void Exploration::addColumn(const PlacedNode& parent, Side side, std::span<const NodeId> children, bool endsInMore)
{
    const bool goesOn = parent.hasMoreBox() && !parent.moreBox.isNull();
    std::vector<QSizeF> sizes = sizesOf(children, parent.id);
    const int hidden = hiddenCount(parent.id) - static_cast<int>(children.size());
    if (endsInMore && hidden > 0)
        sizes.push_back(m_measure({}, moreLabel(hidden)));
    const double middle = goesOn ? parent.moreBox.top() + placement::columnHeight(sizes) / 2 : parent.box.center().y();
    const std::vector<QRectF> boxes = placement::columnBeside(parent.box, side, middle, sizes, takenBoxes());
    for (std::size_t row = 0; row < children.size(); ++row)
        m_nodes.push_back({.id = children[row], .parent = parent.id, .box = boxes[row]});
    if (boxes.size() > children.size())
        at(parent.id).moreBox = boxes.back();
}

QSizeF Exploration::sizeOf(NodeId id, std::optional<NodeId> parent) const
{
    return m_measure(m_graph.node(id).kind, nameBeside(m_graph, id, parent));
}

std::vector<QSizeF> Exploration::sizesOf(std::span<const NodeId> ids, std::optional<NodeId> parent) const
{
    std::vector<QSizeF> sizes(ids.size());
    std::ranges::transform(ids, sizes.begin(), [&](NodeId id) { return sizeOf(id, parent); });
    return sizes;
}

std::vector<QRectF> Exploration::takenBoxes() const
{
    std::vector<QRectF> boxes;
    for (const PlacedNode& node : m_nodes) {
        boxes.push_back(node.box);
        if (node.expanded && !node.moreBox.isNull())
            boxes.push_back(node.moreBox);
    }
    if (m_query)
        boxes.push_back(m_query->box);
    return boxes;
}

std::vector<bool> Exploration::drawnNodes() const
{
    std::vector<bool> drawn(m_graph.nodes().size());
    for (const PlacedNode& node : m_nodes)
        drawn[node.id] = true;
    return drawn;
}

int Exploration::hiddenCount(NodeId id) const
{
    const std::vector<bool> drawn = drawnNodes();
    return static_cast<int>(std::ranges::count_if(m_graph.neighbours(id), [&](const Neighbour& other) {
        return !drawn[other.node] && m_filter.shows(other.kind) && m_filter.shows(m_graph.node(other.node).kind);
    }));
}

// What hangs from a removed node goes with it.
void Exploration::removeIf(const std::function<bool(const PlacedNode&)>& unwanted)
{
    for (const PlacedNode& node : std::exchange(m_nodes, {})) {
        if ((!node.parent || find(*node.parent) != nullptr) && !unwanted(node))
            m_nodes.push_back(node);
    }
    if (m_query)
        std::erase_if(m_query->linked, [this](NodeId id) { return find(id) == nullptr; });
}

void Exploration::recount()
{
    m_edges.clear();
    const std::vector<bool> drawn = drawnNodes();
    for (PlacedNode& node : m_nodes) {
        node.hidden = 0;
        for (const Neighbour& other : m_graph.neighbours(node.id)) {
            if (!m_filter.shows(other.kind))
                continue;
            if (!drawn[other.node])
                node.hidden += m_filter.shows(m_graph.node(other.node).kind) ? 1 : 0;
            else if (node.id < other.node)
                m_edges.push_back(other.edge);
        }
        if (!node.hasMoreBox())
            node.moreBox = {};
        else if (node.moreBox.isNull())
            addColumn(node, Side::Right, {}, true);
    }
}

QString moreLabel(int hidden)
{
    return Tr::tr("+%1 more").arg(QLocale().toString(hidden));
}

} // namespace tl
