#pragma once

#include "ui/graph/graph_drawing.h"
#include "ui/widgets/picture_export.h"

#include <QFrame>

namespace tl {

/// Shows an exploration, and lets mouse and keyboard select, open, drag, pan and zoom it.
class GraphCanvas : public QFrame {
    Q_OBJECT

public:
    GraphCanvas();

    const Exploration& exploration() const { return m_exploration; }
    const std::optional<GraphSpot>& selection() const { return m_selection; }
    /// Where a part of the exploration stands in the widget.
    QRectF onScreen(const QRectF& box) const { return m_view.mapRect(box); }
    Picture picture() const;

    void setGraph(const Graph& graph);
    void setFilter(const GraphFilter& filter);
    void centreOn(NodeId id);
    void showPaths(const QString& query, const std::vector<std::vector<NodeId>>& paths);
    void showRoutes(const std::vector<Route>& routes);

    void select(const std::optional<GraphSpot>& spot);
    /// Draws a neighbour of the selected node, and selects it.
    void reveal(NodeId neighbour);
    /// Expands or collapses the selected node.
    void toggle();
    void zoomBy(double factor);
    void fit();

signals:
    void selectionChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<GraphSpot> spotUnder(const QPointF& position) const;
    QRectF boxOf(const GraphSpot& spot) const;
    void selectTowards(const QPointF& direction);
    void keepSelection();
    void zoomAt(const QPointF& position, double factor);
    void panBy(const QPointF& offset);
    void bringIntoView(const QRectF& area);

    Exploration m_exploration;
    std::optional<GraphSpot> m_selection;
    QTransform m_view;
    /// Until the user takes the view in hand, it follows the widget's size.
    bool m_fitted = true;
    QPointF m_pointer;
    bool m_dragsNode = false;
};

} // namespace tl
