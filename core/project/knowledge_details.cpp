#include "core/project/knowledge_details.h"

#include "core/base/tr.h"
#include "core/concepts/term_index.h"
#include "core/text/wordnet.h"
#include "core/text/words.h"

namespace tl {
namespace {

/// Characters of a sentence on each side of a term.
constexpr qsizetype contextWidth = 160;
constexpr int mostSuggestions = 12;
constexpr std::size_t recentDecisions = 50;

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

QString onOneLine(QStringView text)
{
    QString line = text.toString();
    std::ranges::replace_if(
        line, [](QChar c) { return c.isSpace(); }, QChar(u' '));
    return line;
}

ContextLine contextOf(const Knowledge& knowledge, const Sentence& sentence, Tokens match)
{
    const QStringView text = knowledge.analysis->textOf(sentence);
    return {onOneLine(text.first(match.front().start).right(contextWidth)), onOneLine(textOf(match, text)),
            onOneLine(text.sliced(match.back().end()).left(contextWidth)), originOf(knowledge, sentence)};
}

void noteUser(TermDetails& details, const Knowledge& knowledge, const Passage& passage)
{
    const auto note = [](std::vector<NodeId>& nodes, NodeId id) {
        if (nodes.empty() || nodes.back() != id)
            nodes.push_back(id);
    };
    if (passage.kind == Passage::Kind::Function || passage.kind == Passage::Kind::Parameter)
        note(details.functions, passage.index);
    else if (const auto step = nodeOf(knowledge, passage))
        note(details.steps, *step);
}

void findOccurrences(TermDetails& details, const Knowledge& knowledge, const TermIndex& index, int maxContexts)
{
    const Analysis& analysis = *knowledge.analysis;
    QHash<QStringView, int> spellings;
    KeyMap<bool> shown;
    for (const Sentence& sentence : analysis.sentences) {
        const Tokens tokens = analysis.tokensOf(sentence);
        const std::vector<TermIndex::Match> matches = index.occurrences(tokens);
        if (matches.empty())
            continue;
        details.occurrences += static_cast<int>(matches.size());
        for (const TermIndex::Match& match : matches)
            ++spellings[textOf(match.range.of(tokens), analysis.textOf(sentence))];
        noteUser(details, knowledge, analysis.passageOf(sentence));
        if (std::ssize(details.contexts) < maxContexts && shown.add(termKey(tokens)))
            details.contexts.push_back(contextOf(knowledge, sentence, matches.front().range.of(tokens)));
    }
    for (const auto& [text, count] : spellings.asKeyValueRange())
        details.spellings.push_back({onOneLine(text), count});
    std::ranges::sort(details.spellings, {},
                      [](const Spelling& spelling) { return std::pair(-spelling.count, spelling.text); });
}

/// A pair that an expert has ruled on is not suggested again.
QStringList suggestSynonyms(const Knowledge& knowledge, const QString& term, const TermDetails& details)
{
    KeyMap<bool> settledPairs;
    const NodeName self = {NodeKind::Concept, term};
    settledPairs.add(pairKey(self, self));
    for (const RelationEdit& edit : knowledge.review.relations)
        settledPairs.add(pairKey(edit.source, edit.target));
    for (const int place : details.relations) {
        if (const Edge& edge = knowledge.graph.edges()[place]; edge.kind == RelationKind::Synonym)
            settledPairs.add(pairKey(knowledge.graph.nameOf(edge.source), knowledge.graph.nameOf(edge.target)));
    }
    QStringList words = wordnet::synonyms(lemma(foldKey(term)));
    words.removeIf([&](const QString& word) { return !settledPairs.add(pairKey(self, {NodeKind::Concept, word})); });
    std::stable_partition(words.begin(), words.end(), [&](const QString& word) {
        return std::ranges::count(knowledge.candidates, termKey(word), &Candidate::key) > 0;
    });
    return words.mid(0, mostSuggestions);
}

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

TermDetails describeTerm(const Knowledge& knowledge, const QString& term, int maxContexts)
{
    const TermKey key = termKey(term);
    const auto candidate = std::ranges::find(knowledge.candidates, key, &Candidate::key);
    TermIndex index;
    index.add(0, key, term, candidate == knowledge.candidates.end() || candidate->state != TermState::Pending);

    TermDetails details;
    findOccurrences(details, knowledge, index, maxContexts);
    const Graph& graph = knowledge.graph;
    if (candidate != knowledge.candidates.end() && candidate->inForce())
        details.node = graph.find({NodeKind::Concept, term});
    if (details.node) {
        for (const Neighbour& neighbour : graph.neighbours(*details.node, NodeKind::Concept))
            details.relations.push_back(neighbour.edge);
        std::ranges::stable_sort(details.relations, {}, [&](int place) { return graph.edges()[place].kind; });
    }
    details.suggestions = suggestSynonyms(knowledge, term, details);
    return details;
}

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

std::vector<ReviewPoint> reviewCurve(const Knowledge& knowledge)
{
    KeyMap<int> frequencies(knowledge.candidates.size());
    double total = 0;
    for (const Candidate& candidate : knowledge.candidates) {
        frequencies.add(candidate.key, candidate.frequency);
        total += candidate.frequency;
    }
    const std::vector<Decision>& decisions = knowledge.review.decisions;
    std::vector<ReviewPoint> curve;
    double covered = 0;
    double kept = 0;
    for (std::size_t at = 0; at < decisions.size(); ++at) {
        covered += frequencies.value(termKey(decisions[at].term));
        kept += decisions[at].state != TermState::Rejected;
        if (at >= recentDecisions)
            kept -= decisions[at - recentDecisions].state != TermState::Rejected;
        curve.push_back(
            {total > 0 ? covered / total : 0, kept / static_cast<double>(std::min(at + 1, recentDecisions))});
    }
    return curve;
}

} // namespace tl
