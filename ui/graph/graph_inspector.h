#pragma once

#include "core/workspace/snapshot.h"
#include "ui/graph/graph_drawing.h"

#include <QWidget>

namespace tl {

class DetailView;
class Session;
class TablePanel;

/// The selected node or edge, above the list of all the node's neighbours.
class GraphInspector : public QWidget {
    Q_OBJECT

public:
    explicit GraphInspector(Session& session);

    void showSpot(const KnowledgePtr& knowledge, const std::optional<GraphSpot>& spot);
    QAction* removeAction() const { return m_remove; }

signals:
    void edgeChosen(const tl::GraphSpot& spot);
    void neighbourOpened(tl::NodeId neighbour);

private:
    TablePanel* makeTable();
    const Graph& graph() const { return m_knowledge->graph; }

    Session& m_session;
    KnowledgePtr m_knowledge;
    std::optional<GraphSpot> m_spot;
    std::vector<Neighbour> m_neighbours;
    DetailView* m_details;
    TablePanel* m_table;
    QAction* m_remove;
};

} // namespace tl
