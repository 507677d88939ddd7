#pragma once

#include "core/workspace/snapshot.h"
#include "ui/session/page.h"

class QStackedWidget;

namespace tl {

class GraphCanvas;
class GraphInspector;
class NodeSearch;
class TopicOverview;

/// The knowledge graph: an overview of its topics, and then a neighbourhood at a time.
class GraphPage : public Page {
public:
    explicit GraphPage(Session& session);

    void open(const Link& link) override;
    Link place() const override;
    QList<QAction*> exportActions() const override;

protected:
    void refresh(Topics changed) override;

private:
    QLayout* makeToolBar();
    void goTo(NodeId id);
    void showWanted();
    void showOverview(bool isShown);
    void findRoutes(const NodeName& to);
    void exportGraphml();

    /// The snapshot that the canvas draws.
    KnowledgePtr m_knowledge;
    GraphCanvas* m_canvas;
    GraphInspector* m_inspector;
    NodeSearch* m_search;
    NodeSearch* m_destination;
    TopicOverview* m_overview;
    QStackedWidget* m_views;
    /// What the tool bar shows only beside the canvas.
    QWidget* m_canvasTools = nullptr;
    QMenu* m_exports = nullptr;
    Link m_place;
    /// Whether m_place is still to be drawn.
    bool m_isWanted = false;
    Task m_routing;
    Task m_exporting;
};

} // namespace tl
