#include "core/graph/concept_spread.h"

#include "core/graph/node_index.h"

#include <QSet>

namespace tl {
namespace {

constexpr std::size_t sentencesInStretch = 6;

void markNamesOfTests(const Knowledge& knowledge, const TermIndex& concepts, std::vector<ConceptSpread>& spreads)
{
    QSet<QString> names;
    for (const Step& step : knowledge.corpus->steps) {
        names.insert(step.testCase);
        for (const QString& function : step.functions)
            names.insert(function);
    }
    for (const QString& name : names) {
        for (const TermIndex::Match& match : concepts.occurrences(segment(name)))
            spreads[match.term].isTested = true;
    }
    const std::vector<ConceptSpread> direct = spreads;
    for (const Edge& edge : knowledge.graph.edges()) {
        if (edge.kind == RelationKind::Synonym && (direct[edge.source].isTested || direct[edge.target].isTested))
            spreads[edge.source].isTested = spreads[edge.target].isTested = true;
    }
}

} // namespace

ConceptSpreads spreadsOf(const Knowledge& knowledge, const Progress& progress)
{
    const Analysis& analysis = *knowledge.analysis;
    const NodeIndex index(knowledge.graph.nodes(), {});
    ConceptSpreads spreads = {std::vector<ConceptSpread>(knowledge.graph.nodes().size()), {}};
    for (int place = 0; place < std::ssize(analysis.passages); ++place) {
        progress.check();
        const Passage& passage = analysis.passages[place];
        const bool isManual = passage.kind == Passage::Kind::Document;
        if (passage.kind == Passage::Kind::Parse || passage.kind == Passage::Kind::Parameter)
            continue;
        for (std::size_t at = 0; const Sentence& sentence : analysis.sentencesOf(passage)) {
            if (at == 0 || (isManual && at % sentencesInStretch == 0))
                spreads.passages.push_back(place);
            ++at;
            const int stretch = static_cast<int>(spreads.passages.size()) - 1;
            const Tokens tokens = analysis.tokensOf(sentence);
            for (const TermIndex::Match& match : index.concepts().occurrences(tokens)) {
                ConceptSpread& spread = spreads.ofNode[match.term];
                ++spread.occurrences;
                spread.asNoun += match.range.of(tokens).back().is(Token::Verbal) ? 0 : 1;
                spread.isTested |= passage.kind == Passage::Kind::Step;
                if (spread.stretches.empty() || spread.stretches.back() != stretch) {
                    spread.stretches.push_back(stretch);
                    spread.inManuals += isManual ? 1 : 0;
                }
            }
        }
    }
    markNamesOfTests(knowledge, index.concepts(), spreads.ofNode);
    return spreads;
}

} // namespace tl
