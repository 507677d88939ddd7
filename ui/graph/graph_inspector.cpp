#include "ui/graph/graph_inspector.h"

#include "ui/graph/graph_details.h"
#include "ui/session/graph_links.h"
#include "ui/session/graph_style.h"
#include "ui/session/places.h"
#include "ui/session/relation_edits.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/table_panel.h"

#include <QAction>

namespace tl {

GraphInspector::GraphInspector(Session& session)
    : m_session(session), m_details(new DetailView("graphDetails", Tr::tr("About the selection"))),
      m_table(makeTable()),
      m_remove(scopedAction(this, "removeEdge", "remove", Tr::tr("Remove this relation"), QKeySequence::Delete,
                            [this] { removeEdge(m_session, graph(), graph().edges()[*m_spot->edge]); }))
{
    QToolButton* remove = toolButton(m_remove, Qt::ToolButtonTextBesideIcon);
    auto* lower = new QWidget;
    columnOf({m_table, remove}, lower);
    columnOf({splitter("inspector", Qt::Vertical, {m_details, lower}, {2, 3})}, this);
    addPlaceAction(m_table, session, [this](int row) { return locationOfNode(*m_knowledge, m_neighbours[row].node); });
    m_table->addRowAction(m_remove);

    connect(m_table, &TablePanel::currentRowChanged, this, [this](int row) {
        if (row >= 0 && m_spot->edge != m_neighbours[row].edge)
            emit edgeChosen({m_spot->node, m_neighbours[row].edge});
    });
    connect(m_table, &TablePanel::rowActivated, this,
            [this](int row) { emit neighbourOpened(m_neighbours[row].node); });
}

TablePanel* GraphInspector::makeTable()
{
    const auto nodeAt = [this](int row) -> const Node& { return graph().node(m_neighbours[row].node); };
    return new TablePanel(
        "neighbours", Tr::tr("Neighbours"),
        {{.title = Tr::tr("Neighbour"),
          .value = [this](int row) { return nameBeside(graph(), m_neighbours[row].node, m_spot->node).simplified(); },
          .style =
              [nodeAt](int row, int role) {
                  return role == Qt::DecorationRole ? QVariant(graph_style::iconOf(nodeAt(row).kind)) : QVariant();
              }},
         {.title = Tr::tr("Relation"),
          .value = [this](int row) { return roleOfFarEnd(graph().edges()[m_neighbours[row].edge], m_spot->node); },
          .width = 11}});
}

void GraphInspector::showSpot(const KnowledgePtr& knowledge, const std::optional<GraphSpot>& spot)
{
    const bool sameNode = knowledge == m_knowledge && spot && m_spot && spot->node == m_spot->node;
    m_knowledge = knowledge;
    m_spot = spot;
    m_remove->setEnabled(spot && spot->edge);
    if (!sameNode || (!spot->edge && m_table->currentRow() >= 0)) {
        m_neighbours = spot ? strongestNeighbours(graph(), spot->node) : std::vector<Neighbour>();
        m_table->setRowCount(static_cast<int>(m_neighbours.size()));
    }
    if (!spot) {
        m_details->setContent({});
    } else if (spot->edge) {
        m_details->setContent(edgeDetails(m_session, *knowledge, graph().edges()[*spot->edge]));
        m_table->selectRow(
            static_cast<int>(std::ranges::find(m_neighbours, *spot->edge, &Neighbour::edge) - m_neighbours.begin()));
    } else {
        m_details->setContent(nodeDetails(m_session, *knowledge, spot->node));
    }
}

} // namespace tl
