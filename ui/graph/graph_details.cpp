#include "ui/graph/graph_details.h"

#include "core/base/tr.h"
#include "core/reviewing/edge_reason.h"
#include "ui/session/graph_links.h"
#include "ui/session/places.h"
#include "ui/session/session.h"

namespace tl {

namespace {

const QString separator = u"  ·  "_s;

DetailText::Action going(Session& session, const Link& link)
{
    return [&session, link] { session.go(link); };
}

void writeConcept(DetailText& text, Session& session, const Node& node)
{
    text.muted(separator +
               counted(node.frequency, Tr::tr("%1 distinct occurrence"), Tr::tr("%1 distinct occurrences")));
    if (node.provisional)
        text.paragraph().text(Tr::tr("Provisional: nobody has reviewed this term yet."));
    text.paragraph().link(Tr::tr("See it in context"),
                          going(session, {Screen::Concepts, Link::Kind::Concept, node.name}));
}

void writeFunction(DetailText& text, Session& session, const Function& function)
{
    addPlace(text, session, function.location);
    if (!function.signature.isEmpty())
        text.paragraph().code(function.signature);
    text.paragraph().text(function.description.trimmed());
}

void writeParameter(DetailText& text, const Function& function, const Parameter& parameter)
{
    text.muted(separator + function.name).paragraph().text(parameter.description.trimmed());
    if (!parameter.values.isEmpty())
        text.heading(Tr::tr("Values")).item().code(parameter.values.join(", "));
}

void writeStep(DetailText& text, Session& session, const Corpus& corpus, const Node& node)
{
    constexpr std::size_t mostListed = 5;
    text.muted(separator + counted(std::ssize(node.steps), Tr::tr("%1 occurrence"), Tr::tr("%1 occurrences")));
    text.paragraph().link(Tr::tr("Recommend functions for it"),
                          going(session, {Screen::Recommend, Link::Kind::Step, node.name}));
    for (const int place : std::span(node.steps).first(std::min(node.steps.size(), mostListed))) {
        const Step& step = corpus.steps[place];
        text.paragraph().link(step.testCase, going(session, {Screen::Faults, Link::Kind::Test, step.testCase}));
        addPlace(text, session, step.location);
        if (!step.code.isEmpty())
            text.item().code(step.code);
    }
}

} // namespace

DetailText nodeDetails(Session& session, const Knowledge& knowledge, NodeId id)
{
    const Node& node = knowledge.graph.node(id);
    const Corpus& corpus = *knowledge.corpus;
    DetailText text;
    text.title(node.name).item().muted(labelOf(node.kind));
    switch (node.kind) {
    case NodeKind::Concept:
        writeConcept(text, session, node);
        break;
    case NodeKind::Function:
        writeFunction(text, session, corpus.functions[node.function]);
        break;
    case NodeKind::Parameter:
        writeParameter(text, corpus.functions[node.function],
                       corpus.functions[node.function].parameters[node.parameter]);
        addPlace(text, session, corpus.functions[node.function].location);
        break;
    case NodeKind::Step:
        writeStep(text, session, corpus, node);
        break;
    }
    return text;
}

DetailText topicDetails(Session& session, const Knowledge& knowledge, const DomainTopic& topic)
{
    DetailText text;
    text.title(knowledge.graph.node(topic.concepts.front()).name).item().muted(countsOf(topic));
    if (topic.isUntested)
        text.paragraph().coloured(Tr::tr("The manuals speak of this, and no step, test name or called function does."),
                                  theme::Hue::Orange);
    const std::vector<Document>& manuals = knowledge.corpus->documents;
    if (const auto manual = std::ranges::find(manuals, topic.manual, &Document::name); manual != manuals.end()) {
        const Origin origin{
            manual->name, {manual->name}, {}, *manual, knowledge.graph.node(topic.concepts.front()).name};
        text.paragraph().link(Tr::tr("Mostly in %1").arg(manual->name),
                              [&session, origin] { openPlace(session, origin); });
    }
    text.heading(Tr::tr("Concepts"));
    for (const NodeId id : topic.concepts)
        text.item().link(knowledge.graph.node(id).name, going(session, linkToNode(knowledge.graph, id)));
    return text;
}

QString countsOf(const DomainTopic& topic)
{
    return QStringList{counted(topic.inManuals, Tr::tr("%1 passage"), Tr::tr("%1 passages")),
                       counted(topic.functions, Tr::tr("%1 function"), Tr::tr("%1 functions")),
                       counted(topic.steps, Tr::tr("%1 step"), Tr::tr("%1 steps"))}
        .join(u" · "_s);
}

DetailText edgeDetails(Session& session, const Knowledge& knowledge, const Edge& edge)
{
    const Graph& graph = knowledge.graph;
    const EdgeReason reason = explainEdge(knowledge, edge);
    DetailText text;
    text.title(labelOf(edge.kind)).item();
    text.link(graph.node(edge.source).name, going(session, linkToNode(graph, edge.source)));
    text.muted(edge.kind == RelationKind::Synonym || edge.kind == RelationKind::Association ? u"  –  "_s : u"  →  "_s);
    text.link(graph.node(edge.target).name, going(session, linkToNode(graph, edge.target)));
    text.paragraph().text(reason.rule);
    if (!reason.sentence.isEmpty())
        text.paragraph().text(u"“%1”"_s.arg(reason.sentence.simplified()));
    if (reason.origin.node)
        text.item().link(reason.origin.title, going(session, linkToNode(graph, *reason.origin.node)));
    else if (reason.origin.location.file.isEmpty())
        text.item().muted(reason.origin.title);
    addPlace(text, session, reason.origin);
    return text;
}

} // namespace tl
