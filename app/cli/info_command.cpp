#include "command.h"
#include "open_project.h"
#include "terminal.h"

namespace tl::cli {
namespace {

void runInfo(Arguments& arguments)
{
    OpenProject project(arguments.parse(u"PROJECT"_s, 1, 1).first());
    const KnowledgePtr knowledge = project.snapshot();
    const Graph& graph = knowledge->graph;

    QJsonObject json;
    QJsonObject relations;
    std::vector<QStringList> rows;
    const auto add = [&](QJsonObject& object, const QString& field, const QString& title, qint64 count) {
        object[field] = count;
        rows.push_back({title, QString::number(count)});
    };
    add(json, u"documents"_s, Tr::tr("Documents"), std::ssize(knowledge->corpus->documents));
    add(json, u"functions"_s, Tr::tr("Functions"), graph.count(NodeKind::Function));
    add(json, u"parameters"_s, Tr::tr("Parameters"), graph.count(NodeKind::Parameter));
    add(json, u"steps"_s, Tr::tr("Distinct steps"), graph.count(NodeKind::Step));
    add(json, u"stepOccurrences"_s, Tr::tr("Steps in the history"), std::ssize(knowledge->corpus->steps));
    add(json, u"candidates"_s, Tr::tr("Candidate terms"), std::ssize(knowledge->candidates));
    add(json, u"concepts"_s, Tr::tr("Concepts in force"), graph.count(NodeKind::Concept));
    add(json, u"provisional"_s, Tr::tr("Concepts awaiting review"),
        std::ranges::count_if(graph.nodes(), &Node::provisional));
    for (int kind = 0; const QString& name : relationKindNames())
        add(relations, name, Tr::tr("Edges: %1").arg(name), graph.count(static_cast<RelationKind>(kind++)));
    json[u"relations"] = relations;

    if (arguments.wantsJson())
        printJson(json);
    else
        printTable({}, rows);
}

const Registration infoCommand({20, "info", QT_TRANSLATE_NOOP("Tr", "Count what a project holds."), runInfo});

} // namespace
} // namespace tl::cli
