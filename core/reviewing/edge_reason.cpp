#include "core/reviewing/edge_reason.h"

#include "core/base/tr.h"

namespace tl {
namespace {

QString ruleText(Rule rule, const QString& source, const QString& target)
{
    switch (rule) {
    case Rule::Expert:
        return Tr::tr("An expert related “%1” and “%2”.").arg(source, target);
    case Rule::Occurrence:
        return Tr::tr("The text names “%1”.").arg(target);
    case Rule::History:
        return Tr::tr("A past test used %1 for this step.").arg(source);
    case Rule::Signature:
        return Tr::tr("%1 has the parameter %2.").arg(source, target);
    case Rule::ProjectGlossary:
        return Tr::tr("The project's glossary lists “%1” and “%2” together.").arg(source, target);
    case Rule::BuiltInGlossary:
        return Tr::tr("The built-in glossary of testing words lists “%1” and “%2” together.").arg(source, target);
    case Rule::Definition:
        return Tr::tr("The text gives “%2” in brackets after “%1”.").arg(source, target);
    case Rule::Amod:
        return Tr::tr("In “%1”, an adjective narrows “%2” (amod).").arg(source, target);
    case Rule::Compound:
        return Tr::tr("In “%1”, a noun narrows “%2” (compound).").arg(source, target);
    case Rule::Dobj:
        return Tr::tr("“%2” is the direct object of “%1” (dobj).").arg(source, target);
    case Rule::Nsubj:
        return Tr::tr("“%1” is the subject of “%2” (nsubj).").arg(source, target);
    }
    return {};
}

Origin glossaryOrigin(const Knowledge& knowledge, const Edge& edge)
{
    for (const GlossaryEntry& entry : knowledge.corpus->glossary) {
        const auto lists = [&](NodeId id) {
            return std::ranges::any_of(
                entry.terms, [&](const QString& term) { return termKey(term) == knowledge.graph.node(id).key; });
        };
        if (lists(edge.source) && lists(edge.target))
            return {entry.location.file, entry.location};
    }
    return {};
}

} // namespace

EdgeReason explainEdge(const Knowledge& knowledge, const Edge& edge)
{
    const Graph& graph = knowledge.graph;
    EdgeReason reason = {ruleText(edge.rule, graph.node(edge.source).name, graph.node(edge.target).name), {}, {}};
    if (edge.sentence >= 0) {
        const Sentence& sentence = knowledge.analysis->sentences[edge.sentence];
        reason.sentence = knowledge.analysis->textOf(sentence).toString().simplified();
        reason.origin = originOf(knowledge, sentence);
    } else if (edge.rule == Rule::History) {
        const Node& node = graph.node(edge.target);
        const Step& step = knowledge.corpus->steps[*std::ranges::find_if(node.steps, [&](int place) {
            return knowledge.corpus->steps[place].functions.contains(graph.node(edge.source).name);
        })];
        reason.sentence = node.name;
        reason.origin = {step.testCase, step.location, edge.target};
    } else if (edge.rule == Rule::Signature) {
        reason.sentence = knowledge.corpus->functions[edge.source].signature;
        reason.origin = originOfNode(knowledge, edge.source);
    } else if (edge.rule == Rule::ProjectGlossary) {
        reason.origin = glossaryOrigin(knowledge, edge);
    }
    return reason;
}

} // namespace tl
