#include "command.h"
#include "core/graph/routes.h"
#include "core/graph/topics.h"
#include "core/reviewing/edge_reason.h"
#include "open_project.h"
#include "terminal.h"

#include <numeric>

namespace tl::cli {
namespace {

/// Characters of a node's name in the table.
constexpr int nameWidth = 60;

/// The nodes and edges to print.
struct View {
    std::vector<NodeId> nodes;
    std::vector<Edge> edges;
};

View wholeOf(const Graph& graph)
{
    View view = {std::vector<NodeId>(graph.nodes().size()), graph.edges()};
    std::iota(view.nodes.begin(), view.nodes.end(), 0);
    return view;
}

QString shortName(const Graph& graph, NodeId id)
{
    const QString name = graph.node(id).name.simplified();
    return name.size() > nameWidth ? name.first(nameWidth - 1) + u'…' : name;
}

/// A concept is also found by its other spellings, so it comes before a step only if it has this very one.
NodeId nodeCalled(const Graph& graph, const QString& name)
{
    using enum NodeKind;
    const std::optional<NodeId> term = graph.find({Concept, name});
    const bool isTerm = term && graph.node(*term).name == name;
    for (const NodeKind kind : {Function, isTerm ? Concept : Step, Concept}) {
        if (const std::optional<NodeId> node = graph.find({kind, name}))
            return *node;
    }
    throw Error(Tr::tr("No function, step or concept is called '%1'.").arg(name));
}

View neighbourhoodOf(const Graph& graph, const QString& name)
{
    View view = {{nodeCalled(graph, name)}, {}};
    for (const Neighbour& neighbour : graph.neighbours(view.nodes.front())) {
        view.nodes.push_back(neighbour.node);
        view.edges.push_back(graph.edges()[neighbour.edge]);
    }
    return view;
}

void printRoutes(const Graph& graph, const QString& from, const QString& to, bool asJson)
{
    QJsonArray listed;
    std::vector<QStringList> rows;
    for (const Route& route : strongestRoutes(graph, nodeCalled(graph, from), nodeCalled(graph, to), usualRoutes)) {
        QStringList names;
        for (const NodeId node : route.nodes)
            names.append(asJson ? graph.node(node).name : shortName(graph, node));
        listed << QJsonObject{{u"nodes"_s, QJsonArray::fromStringList(names)}, {u"strength"_s, route.strength}};
        rows.push_back({decimal(route.strength), names.join(u" – "_s)});
    }
    if (asJson)
        printJson(QJsonObject{{u"paths"_s, listed}});
    else if (rows.empty())
        printLine(Tr::tr("No path joins “%1” and “%2”.").arg(from, to));
    else
        printTable({Tr::tr("Strength"), Tr::tr("Path")}, rows);
}

void printTopics(const Knowledge& knowledge, bool asJson)
{
    constexpr std::size_t conceptsShown = 6;
    QJsonArray listed;
    std::vector<QStringList> rows;
    for (const DomainTopic& topic : findTopics(knowledge, terminalProgress())) {
        listed << QJsonObject{{u"concepts"_s, QJsonArray::fromStringList(conceptNames(knowledge.graph, topic))},
                              {u"passages"_s, topic.inManuals},
                              {u"functions"_s, topic.functions},
                              {u"steps"_s, topic.steps},
                              {u"manual"_s, topic.manual},
                              {u"untested"_s, topic.isUntested}};
        rows.push_back({QString::number(topic.inManuals), QString::number(topic.functions),
                        QString::number(topic.steps), topic.isUntested ? Tr::tr("Untested") : QString(),
                        conceptNames(knowledge.graph, topic, 0, conceptsShown).join(u", "_s)});
    }
    if (asJson)
        printJson(QJsonObject{{u"topics"_s, listed}});
    else if (rows.empty())
        printLine(Tr::tr("The project has too little text for topics."));
    else
        printTable({Tr::tr("Passages"), Tr::tr("Functions"), Tr::tr("Steps"), {}, Tr::tr("Concepts")}, rows);
}

QJsonObject toJson(const Knowledge& knowledge, const View& view, bool reasons)
{
    QJsonArray nodes;
    for (const NodeId id : view.nodes) {
        const Node& node = knowledge.graph.node(id);
        QJsonObject json = {{u"id"_s, id}, {u"kind"_s, nameOf(node.kind)}, {u"name"_s, node.name}};
        if (node.kind == NodeKind::Concept)
            json[u"provisional"] = node.provisional;
        nodes << json;
    }
    QJsonArray edges;
    for (const Edge& edge : view.edges) {
        QJsonObject json = {{u"source"_s, edge.source}, {u"target"_s, edge.target}, {u"kind"_s, nameOf(edge.kind)}};
        if (reasons) {
            const EdgeReason reason = explainEdge(knowledge, edge);
            json[u"rule"] = reason.rule;
            json[u"sentence"] = reason.sentence;
            json[u"origin"] = reason.origin.title;
        }
        edges << json;
    }
    return {{u"nodes"_s, nodes}, {u"edges"_s, edges}};
}

void printEdges(const Knowledge& knowledge, const View& view, bool reasons)
{
    std::vector<QStringList> rows;
    for (const Edge& edge : view.edges) {
        rows.push_back({u"%1=%2"_s.arg(edge.source).arg(edge.target), shortName(knowledge.graph, edge.source),
                        nameOf(edge.kind), shortName(knowledge.graph, edge.target)});
        if (reasons) {
            const EdgeReason reason = explainEdge(knowledge, edge);
            rows.back() << reason.rule << reason.sentence;
        }
    }
    QStringList header = {Tr::tr("Ids"), Tr::tr("Source"), Tr::tr("Relation"), Tr::tr("Target")};
    if (reasons)
        header << Tr::tr("Rule") << Tr::tr("Sentence");
    printTable(header, rows);
}

void runGraph(Arguments& arguments)
{
    arguments.addFlag(u"graphml"_s, Tr::tr("Print the whole graph as GraphML."));
    arguments.addOption(u"node"_s, u"NAME"_s, Tr::tr("Print only the edges of this concept, function or step."));
    arguments.addFlag(u"reasons"_s, Tr::tr("Give each edge's rule and sentence."));
    arguments.addOption(u"to"_s, u"NAME"_s, Tr::tr("With --node, print the strongest paths from there to this node."));
    arguments.addFlag(u"topics"_s, Tr::tr("Print the topics of the domain, and mark those that no test touches."));
    const QString path = arguments.parse(u"PROJECT"_s, 1, 1).first();
    const bool graphml = arguments.isSet(u"graphml"_s);
    const bool oneNode = arguments.isSet(u"node"_s);
    const bool reasons = arguments.isSet(u"reasons"_s);
    if (graphml && (oneNode || reasons))
        throw UsageError{Tr::tr("--graphml prints the whole graph, and takes neither --node nor --reasons.")};
    if (arguments.isSet(u"to"_s) && (!oneNode || reasons))
        throw UsageError{Tr::tr("--to needs --node, and does not take --reasons.")};
    if (arguments.isSet(u"topics"_s) && (graphml || oneNode || reasons))
        throw UsageError{Tr::tr("--topics takes no other option but --json.")};

    OpenProject project(path);
    const KnowledgePtr knowledge = project.snapshot();
    if (graphml) {
        printBytes(knowledge->graph.toGraphml());
        return;
    }
    if (arguments.isSet(u"topics"_s)) {
        printTopics(*knowledge, arguments.wantsJson());
        return;
    }
    if (arguments.isSet(u"to"_s)) {
        printRoutes(knowledge->graph, arguments.value(u"node"_s), arguments.value(u"to"_s), arguments.wantsJson());
        return;
    }
    const View view =
        oneNode ? neighbourhoodOf(knowledge->graph, arguments.value(u"node"_s)) : wholeOf(knowledge->graph);
    if (arguments.wantsJson())
        printJson(toJson(*knowledge, view, reasons));
    else
        printEdges(*knowledge, view, reasons);
}

const Registration graphCommand({50, "graph", QT_TRANSLATE_NOOP("Tr", "Print the knowledge graph."), runGraph});

} // namespace
} // namespace tl::cli
