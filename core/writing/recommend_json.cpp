#include "core/writing/recommend_json.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace tl {
namespace {

QJsonObject pathJson(const Path& path)
{
    QJsonArray nodes;
    for (const PathNode& node : path.nodes)
        nodes.append(node.name);
    return {{u"kind"_s, nameOf(path.kind)}, {u"nodes"_s, nodes}, {u"weight"_s, path.weight}};
}

QJsonObject resultJson(const Corpus& corpus, const Recommendation& result)
{
    QJsonObject parts;
    for (const PathKind kind : allPathKinds)
        parts.insert(nameOf(kind), result.parts[kind]);
    return {{u"function"_s, corpus.functions[result.function].name},
            {u"parts"_s, parts},
            {u"paths"_s, jsonArrayOf(result.paths, pathJson)},
            {u"score"_s, result.score}};
}

} // namespace

QJsonObject answerJson(const Recommender& recommender, const QString& step, const Answer& answer)
{
    QJsonArray concepts;
    for (const NodeId node : answer.concepts)
        concepts.append(recommender.graph().node(node).name);
    QJsonArray corrections;
    for (const Correction& correction : answer.corrections)
        corrections.append(QJsonObject{{u"meant"_s, correction.meant}, {u"typed"_s, correction.typed}});
    QJsonArray results;
    for (const Recommendation& result : answer.results)
        results.append(resultJson(recommender.corpus(), result));
    return {{u"concepts"_s, concepts},
            {u"corrections"_s, corrections},
            {u"results"_s, results},
            {u"step"_s, step},
            {u"unknownWords"_s, QJsonArray::fromStringList(answer.unknownWords)}};
}

} // namespace tl
