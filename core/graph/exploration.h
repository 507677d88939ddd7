#pragma once

#include "core/graph/browse.h"
#include "core/graph/placement.h"
#include "core/graph/routes.h"

#include <functional>
#include <set>

namespace tl {

/// A node where it is drawn.
struct PlacedNode {
    NodeId id = 0;
    /// The node whose expansion brought it, and whose collapse takes it away.
    std::optional<NodeId> parent = {};
    QRectF box = {};
    bool expanded = false;
    /// Its neighbours that are not drawn.
    int hidden = 0;
    /// Of an expanded node with hidden neighbours: where "+312 more" stands.
    QRectF moreBox = {};

    bool hasMoreBox() const { return expanded && hidden > 0; }
};

/// The part of a graph that a user has opened. No two boxes overlap, and opening or closing a node moves no other.
class Exploration {
public:
    /// The size of a box with this text; no kind stands for "+312 more" and for the query.
    using Measure = std::function<QSizeF(std::optional<NodeKind> kind, const QString& text)>;

    /// The query that paths start from.
    struct Query {
        QString text;
        QRectF box;
        std::vector<NodeId> linked;
    };

    explicit Exploration(Measure measure);

    const Graph& graph() const { return m_graph; }
    const GraphFilter& filter() const { return m_filter; }
    const std::vector<PlacedNode>& nodes() const { return m_nodes; }
    /// Between drawn nodes, as places in Graph::edges().
    const std::vector<int>& edges() const { return m_edges; }
    const std::optional<Query>& query() const { return m_query; }
    /// Null if it is not drawn.
    const PlacedNode* find(NodeId id) const;
    /// Whether the edge brought one of its ends, or lies on a path; the others merely join nodes that are there.
    bool isBranch(const Edge& edge) const;
    QRectF bounds() const;

    /// Keeps in its place whatever the new graph still has.
    void setGraph(const Graph& graph);
    /// Lays the same expansions out again.
    void setFilter(const GraphFilter& filter);

    /// Starts again from one expanded node.
    void centreOn(NodeId id);
    /// Starts again from paths that run from a query to functions, left to right.
    void showPaths(const QString& query, const std::vector<std::vector<NodeId>>& paths);
    /// Starts again from paths between two nodes, left to right, with the first path on top.
    void showRoutes(const std::vector<Route>& routes);

    /// Adds the strongest neighbours that are still hidden.
    void expand(NodeId id);
    void collapse(NodeId id);
    /// Adds one chosen neighbour.
    void reveal(NodeId id, NodeId neighbour);
    void move(NodeId id, const QPointF& by);

private:
    PlacedNode& at(NodeId id);
    std::vector<NodeId> hiddenAmong(std::span<const Neighbour> neighbours, std::size_t most) const;
    void add(NodeId parent, std::span<const NodeId> children);
    void addColumn(const PlacedNode& parent, placement::Side side, std::span<const NodeId> children, bool endsInMore);
    void addColumns(std::span<const std::vector<NodeId>> columns, double middle);
    QSizeF sizeOf(NodeId id, std::optional<NodeId> parent = {}) const;
    std::vector<QSizeF> sizesOf(std::span<const NodeId> ids, std::optional<NodeId> parent = {}) const;
    std::vector<bool> drawnNodes() const;
    int hiddenCount(NodeId id) const;
    std::vector<QRectF> takenBoxes() const;
    void removeIf(const std::function<bool(const PlacedNode&)>& unwanted);
    void recount();

    Measure m_measure;
    Graph m_graph;
    GraphFilter m_filter;
    /// A parent stands before its children.
    std::vector<PlacedNode> m_nodes;
    std::vector<int> m_edges;
    std::optional<Query> m_query;
    std::set<std::pair<NodeId, NodeId>> m_pathSteps;
};

/// "+312 more"
QString moreLabel(int hidden);

} // namespace tl
