#include "core/reviewing/origin.h"

namespace tl {

Origin originOfNode(const Knowledge& knowledge, NodeId id)
{
    const Node& node = knowledge.graph.node(id);
    if (node.kind == NodeKind::Step) {
        const Step& step = knowledge.corpus->steps[node.steps.front()];
        return {step.testCase, step.location, id};
    }
    const Function& function = knowledge.corpus->functions[node.function];
    return {function.name, function.location, id};
}

std::optional<NodeId> nodeOf(const Knowledge& knowledge, const Passage& passage)
{
    const Corpus& corpus = *knowledge.corpus;
    switch (passage.kind) {
    case Passage::Kind::Function:
        return passage.index;
    case Passage::Kind::Parameter: {
        const Function& function = corpus.functions[passage.index];
        return knowledge.graph.find({NodeKind::Parameter, function.parameters[passage.part].name, function.name});
    }
    case Passage::Kind::Step:
        return knowledge.graph.find({NodeKind::Step, corpus.steps[passage.index].text});
    default:
        return std::nullopt;
    }
}

Origin originOf(const Knowledge& knowledge, const Sentence& sentence)
{
    const Passage& passage = knowledge.analysis->passageOf(sentence);
    if (const auto node = nodeOf(knowledge, passage))
        return originOfNode(knowledge, *node);
    const Corpus& corpus = *knowledge.corpus;
    const QString& name = (passage.kind == Passage::Kind::Parse ? corpus.parses : corpus.documents)[passage.index].name;
    return {name, {name}};
}

} // namespace tl
