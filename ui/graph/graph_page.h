#pragma once

#include "core/workspace/snapshot.h"
#include "ui/session/page.h"

namespace tl {

class GraphCanvas;
class GraphInspector;
class NodeSearch;

/// The knowledge graph, a neighbourhood at a time.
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
    void exportGraphml();

    /// The snapshot that the canvas draws.
    KnowledgePtr m_knowledge;
    GraphCanvas* m_canvas;
    GraphInspector* m_inspector;
    NodeSearch* m_search;
    QMenu* m_exports = nullptr;
    Link m_place{Screen::Graph};
    /// Whether m_place is still to be drawn.
    bool m_isWanted = false;
    Task m_exporting;
};

} // namespace tl
