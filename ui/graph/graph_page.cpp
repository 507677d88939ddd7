#include "ui/graph/graph_page.h"

#include "core/base/output.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/graph_inspector.h"
#include "ui/graph/graph_legend.h"
#include "ui/graph/node_search.h"
#include "ui/graph/topic_overview.h"
#include "ui/session/graph_links.h"
#include "ui/session/places.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QMenu>
#include <QStackedWidget>

namespace tl {

namespace {

constexpr double zoomStep = 1.25;

/// A link to the bare screen would leave it as it is.
Link overviewLink()
{
    return {Screen::Graph, Link::Kind::None, u"overview"_s};
}

/// A path may pass through words that are no concept; they are left out.
std::vector<std::vector<NodeId>> nodesOf(const Graph& graph, const Link& link)
{
    std::vector<std::vector<NodeId>> paths;
    for (const std::vector<Link::Node>& named : link.paths) {
        std::vector<NodeId> path;
        for (const Link::Node& node : named) {
            const QString owner = node.kind == Link::Kind::Parameter ? named.back().name : QString();
            if (const std::optional<NodeId> id = graph.find({nodeKindOf(node.kind), node.name, owner});
                id && node.kind != Link::Kind::None)
                path.push_back(*id);
        }
        if (!path.empty())
            paths.push_back(std::move(path));
    }
    return paths;
}

} // namespace

GraphPage::GraphPage(Session& session)
    : Page(session, Screen::Graph), m_canvas(new GraphCanvas), m_inspector(new GraphInspector(session)),
      m_search(new NodeSearch(session, "nodeSearch", Tr::tr("Find a concept, function, parameter or step"))),
      m_destination(new NodeSearch(session, "pathSearch", Tr::tr("Paths from the selected node to…"))),
      m_overview(new TopicOverview(session)), m_views(new QStackedWidget), m_place(overviewLink()),
      m_routing(session.jobs(), this), m_exporting(session.jobs(), this)
{
    auto* legend = new GraphLegend;
    auto* explorer = new QWidget;
    columnOf({splitter("graph", Qt::Horizontal, {m_canvas, m_inspector}, {18, 7}), legend}, explorer)->setStretch(0, 1);
    m_views->addWidget(m_overview);
    m_views->addWidget(explorer);
    columnOf({m_views}, content())->insertLayout(0, makeToolBar());
    content()->setFocusProxy(m_search);
    showOverview(true);

    connect(m_destination, &NodeSearch::chosen, this, &GraphPage::findRoutes);
    connect(legend, &GraphLegend::filterChanged, m_canvas, &GraphCanvas::setFilter);
    connect(m_canvas, &GraphCanvas::selectionChanged, this,
            [this] { m_inspector->showSpot(m_knowledge, m_canvas->selection()); });
    connect(m_inspector, &GraphInspector::edgeChosen, m_canvas, &GraphCanvas::select);
    connect(m_inspector, &GraphInspector::neighbourOpened, m_canvas, &GraphCanvas::reveal);
    connect(m_search, &NodeSearch::chosen, this, [this](const NodeName& name) {
        if (const std::optional<NodeId> id = m_knowledge->graph.find(name))
            goTo(*id);
    });
}

QLayout* GraphPage::makeToolBar()
{
    scopedAction(m_canvas, "toggleNode", {}, Tr::tr("Expand or collapse"), Qt::Key_Space,
                 [this] { m_canvas->toggle(); });
    scopedAction(m_canvas, "centreNode", {}, Tr::tr("Start from this node"), Qt::Key_C, [this] {
        if (m_canvas->selection())
            goTo(m_canvas->selection()->node);
    });
    scopedAction(m_canvas, "editNode", "edit", Tr::tr("Open in the editor"), Qt::Key_E, [this] {
        if (m_canvas->selection())
            openPlace(session(), locationOfNode(*m_knowledge, m_canvas->selection()->node));
    });
    m_canvas->addAction(m_inspector->removeAction());
    QAction* out = scopedAction(m_canvas, "zoomOut", "zoom-out", Tr::tr("Zoom out"), Qt::Key_Minus,
                                [this] { m_canvas->zoomBy(1 / zoomStep); });
    QAction* in = scopedAction(m_canvas, "zoomIn", "zoom-in", Tr::tr("Zoom in"), Qt::Key_Plus,
                               [this] { m_canvas->zoomBy(zoomStep); });
    in->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    QAction* fit = scopedAction(m_canvas, "fitGraph", "fit", Tr::tr("Fit"), Qt::Key_F, [this] { m_canvas->fit(); });
    scopedAction(m_canvas, "findNode", "search", Tr::tr("Find a node"), QKeySequence::Find,
                 [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    scopedAction(m_canvas, "findPaths", {}, Tr::tr("Paths from the selected node to…"), Qt::Key_P,
                 [this] { m_destination->setFocus(Qt::ShortcutFocusReason); });
    QAction* overview = scopedAction(m_canvas, "showOverview", "table", Tr::tr("Overview"), Qt::Key_O,
                                     [this] { session().go(overviewLink()); });
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);

    m_exports = pictureMenu(this, m_canvas->picture());
    m_exports->addAction(Tr::tr("Export the whole graph as &GraphML…"), this, &GraphPage::exportGraphml)
        ->setObjectName("exportGraphml");
    m_canvasTools = new QWidget;
    rowOf({m_destination, toolButton(overview, Qt::ToolButtonTextBesideIcon),
           mutedLabel(Tr::tr("Double-click a node to open or close it")), toolButton(out), toolButton(in),
           toolButton(fit)},
          m_canvasTools)
        ->setStretch(0, 1);
    QHBoxLayout* bar = rowOf({m_search, m_canvasTools, menuButton("export", Tr::tr("Export"), m_exports)});
    bar->setStretch(1, 2);
    bar->setStretch(0, 1);
    return bar;
}

void GraphPage::refresh(Topics changed)
{
    if (!session().snapshot()) {
        showLoading();
        return;
    }
    if (!changed.testFlag(Topic::Snapshot))
        return;
    m_knowledge = session().snapshot();
    m_routing.cancel();
    m_canvas->setGraph(m_knowledge->graph);
    m_overview->setKnowledge(m_knowledge);
    showWanted();
    if (!m_isWanted && m_canvas->exploration().nodes().empty()) {
        m_place = overviewLink();
        showOverview(true);
    }
    if (m_knowledge->graph.nodes().empty())
        showEmpty("graph", Tr::tr("The graph is empty"),
                  Tr::tr("It is built from manuals, test functions and past steps."), importButtons());
    else
        showContent();
}

void GraphPage::goTo(NodeId id)
{
    session().go(linkToNode(m_knowledge->graph, id));
    showOverview(false);
    m_canvas->centreOn(id);
    m_canvas->setFocus();
}

void GraphPage::showWanted()
{
    if (!m_isWanted || !m_knowledge)
        return;
    const Graph& graph = m_knowledge->graph;
    if (m_place == overviewLink()) {
        m_isWanted = false;
        showOverview(true);
        m_overview->setFocus();
        return;
    }
    // The canvas fits a drawing to its size, so it is shown first.
    showOverview(false);
    if (const auto paths = nodesOf(graph, m_place); !paths.empty())
        m_canvas->showPaths(m_place.name, paths);
    else if (const std::optional<NodeId> id = graph.find({nodeKindOf(m_place.kind), m_place.name}))
        m_canvas->centreOn(*id);
    else if (session().isSnapshotCurrent())
        session().notify(Tr::tr("“%1” is not in the graph.").arg(m_place.name));
    else
        return;
    m_isWanted = false;
    showOverview(m_canvas->exploration().nodes().empty());
    m_canvas->setFocus();
}

void GraphPage::showOverview(bool isShown)
{
    m_views->setCurrentIndex(isShown ? 0 : 1);
    m_canvasTools->setVisible(!isShown);
    for (QAction* action : m_exports->actions())
        action->setEnabled(!isShown || action->objectName() == "exportGraphml");
}

void GraphPage::findRoutes(const NodeName& to)
{
    const Graph& graph = m_knowledge->graph;
    const std::optional<NodeId> end = graph.find(to);
    if (!end || !m_canvas->selection()) {
        session().notify(Tr::tr("First select the node that the paths start from."));
        return;
    }
    const NodeId start = m_canvas->selection()->node;
    m_routing.start(
        {},
        [graph, start, end, filter = m_canvas->exploration().filter()](const Progress&) {
            return strongestRoutes(graph, start, *end, usualRoutes, filter);
        },
        [this, from = graph.node(start).name, to](const std::vector<Route>& routes) {
            if (routes.empty()) {
                session().notify(Tr::tr("No path joins “%1” and “%2”.").arg(from, to.name));
                return;
            }
            m_canvas->showRoutes(routes);
            m_canvas->setFocus();
        });
}

void GraphPage::exportGraphml()
{
    const QString path = askFileToSave(this, Tr::tr("Export the graph"), u"graph.graphml"_s, u"GraphML (*.graphml)"_s);
    if (path.isEmpty() || !m_knowledge)
        return;
    m_exporting.start(
        Tr::tr("Export the graph"),
        [path, graph = m_knowledge->graph](const Progress& progress) {
            const QByteArray text = graph.toGraphml();
            progress.check();
            saveFile(path, text);
        },
        [this, path] { session().notifySaved(path); });
}

void GraphPage::open(const Link& link)
{
    m_place = link;
    m_isWanted = true;
    showWanted();
}

Link GraphPage::place() const
{
    return m_place;
}

QList<QAction*> GraphPage::exportActions() const
{
    return m_exports->actions();
}

} // namespace tl
