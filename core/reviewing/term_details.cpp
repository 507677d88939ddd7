#include "core/reviewing/term_details.h"

#include "core/base/tr.h"
#include "core/concepts/term_index.h"
#include "core/text/wordnet.h"
#include "core/text/words.h"

namespace tl {
namespace {

/// Characters of a sentence on each side of a term.
constexpr qsizetype contextWidth = 160;
constexpr int mostSuggestions = 12;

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

} // namespace tl
