#include "core/graph/build.h"

#include "core/graph/grammar_edges.h"
#include "core/graph/node_index.h"
#include "core/text/lexicon.h"

#include <cmath>
#include <future>

namespace tl {
namespace {

/// In a larger group of synonyms, the later terms are joined only to this many, not all to all.
constexpr std::size_t mostSynonymPartners = 32;

class Builder {
public:
    Builder(const Corpus& corpus, const Analysis& analysis) : m_corpus(corpus), m_analysis(analysis) {}

    Graph build(const Candidates& candidates, const Review& review, double conceptShare)
    {
        addFunctions();
        addSteps();
        addConcepts(candidates, conceptShare);
        const NodeIndex index(m_nodes, {});
        auto ofGrammar =
            std::async(std::launch::async, [&] { return grammarEdges(m_analysis, m_nodes, index.concepts()); });
        relateTexts(index.concepts());
        addProjectGlossary(index.concepts());
        std::ranges::copy(ofGrammar.get(), std::back_inserter(m_edges));
        const std::vector<Alias> aliases = addBuiltInGlossary(index.concepts(), candidates);
        applyEdits(index, settled({{}, review.relations}).relations);
        return {std::move(m_nodes), m_edges, aliases};
    }

    Graph buildWithoutConcepts()
    {
        addFunctions();
        addSteps();
        return {std::move(m_nodes), m_edges};
    }

private:
    NodeId nextId() const { return static_cast<NodeId>(m_nodes.size()); }

    void addFunctions()
    {
        for (const Function& function : m_corpus.functions)
            m_nodes.push_back({.kind = NodeKind::Function, .name = function.name, .function = nextId()});
        for (const Passage& passage : m_analysis.passages) {
            if (passage.kind == Passage::Kind::Function) {
                m_nodeOfPassage.push_back(passage.index);
            } else if (passage.kind == Passage::Kind::Parameter) {
                m_nodeOfPassage.push_back(nextId());
                m_edges.push_back({passage.index, nextId(), RelationKind::Contains, Rule::Signature});
                m_nodes.push_back({.kind = NodeKind::Parameter,
                                   .name = m_corpus.functions[passage.index].parameters[passage.part].name,
                                   .function = passage.index,
                                   .parameter = passage.part});
            }
        }
    }

    void addSteps()
    {
        QHash<QString, NodeId> functions;
        for (NodeId id = 0; const Function& function : m_corpus.functions)
            functions.insert(function.name, id++);
        QHash<QString, NodeId> steps;
        for (int place = 0; const Step& step : m_corpus.steps) {
            const NodeId id = steps.value(step.text, nextId());
            if (id == nextId()) {
                steps.insert(step.text, id);
                m_nodeOfPassage.push_back(id);
                m_nodes.push_back({.kind = NodeKind::Step, .name = step.text});
            }
            m_nodes[id].steps.push_back(place++);
            for (const QString& name : step.functions) {
                if (const NodeId function = functions.value(name, -1); function >= 0)
                    m_edges.push_back({function, id, RelationKind::Implements, Rule::History});
            }
        }
    }

    void addConcepts(const Candidates& candidates, double share)
    {
        std::vector<const Candidate*> inForce;
        for (const Candidate& candidate : candidates) {
            if (candidate.inForce())
                inForce.push_back(&candidate);
        }
        if (share < 1) {
            std::ranges::stable_sort(inForce, std::greater(), &Candidate::frequency);
            inForce.resize(std::lround(std::max(share, 0.0) * static_cast<double>(inForce.size())));
        }
        for (const Candidate* candidate : inForce)
            m_nodes.push_back(
                {NodeKind::Concept, candidate->term, candidate->provisional, candidate->frequency, candidate->key});
    }

    void relateTexts(const TermIndex& concepts)
    {
        for (std::size_t index = 0; index < m_nodeOfPassage.size(); ++index) {
            const Passage& passage = m_analysis.passages[index];
            for (int place = passage.firstSentence; const Sentence& sentence : m_analysis.sentencesOf(passage)) {
                for (const TermIndex::Match& match : concepts.longest(m_analysis.tokensOf(sentence)))
                    m_edges.push_back(
                        {m_nodeOfPassage[index], match.term, RelationKind::Related, Rule::Occurrence, place});
                ++place;
            }
        }
    }

    void joinSynonyms(std::vector<NodeId>& group, NodeId id, Rule rule)
    {
        if (id < 0)
            return;
        for (std::size_t partner = 0; partner < std::min(group.size(), mostSynonymPartners); ++partner)
            m_edges.push_back({group[partner], id, RelationKind::Synonym, rule});
        group.push_back(id);
    }

    void addProjectGlossary(const TermIndex& concepts)
    {
        for (const GlossaryEntry& entry : m_corpus.glossary) {
            std::vector<NodeId> group;
            for (const QString& term : entry.terms)
                joinSynonyms(group, concepts.find(termKey(term)), Rule::ProjectGlossary);
        }
    }

    /// Returns its words that are no candidates, each as an alias of the first concept of its group.
    std::vector<Alias> addBuiltInGlossary(const TermIndex& concepts, const Candidates& candidates)
    {
        KeyMap<bool> listed(candidates.size());
        for (const Candidate& candidate : candidates)
            listed.add(candidate.key);
        std::vector<Alias> aliases;
        for (const GlossaryGroup& terms : builtInGlossary()) {
            std::vector<NodeId> group;
            for (const auto& [term, key] : terms)
                joinSynonyms(group, concepts.find(key), Rule::BuiltInGlossary);
            for (const auto& [term, key] : terms) {
                if (!group.empty() && !listed.find(key))
                    aliases.push_back({key, group.front(), term});
            }
        }
        return aliases;
    }

    void applyEdits(const NodeIndex& index, const std::vector<RelationEdit>& edits)
    {
        KeyMap<bool> edited;
        std::vector<Edge> added;
        for (const RelationEdit& edit : edits) {
            const auto source = index.find(edit.source);
            const auto target = index.find(edit.target);
            if (!source || !target)
                continue;
            edited.add(pairKey(*source, *target));
            if (!edit.removed)
                added.push_back({*source, *target, edit.kind, Rule::Expert});
        }
        std::erase_if(m_edges,
                      [&](const Edge& edge) { return edited.find(pairKey(edge.source, edge.target)) != nullptr; });
        m_edges.insert(m_edges.end(), added.begin(), added.end());
    }

    const Corpus& m_corpus;
    const Analysis& m_analysis;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    /// For the passages of functions, parameters and steps, which come first.
    std::vector<NodeId> m_nodeOfPassage;
};

} // namespace

Graph buildGraph(const Corpus& corpus, const Analysis& analysis, const Candidates& candidates, const Review& review,
                 double conceptShare)
{
    return Builder(corpus, analysis).build(candidates, review, conceptShare);
}

Graph graphWithoutConcepts(const Corpus& corpus)
{
    return Builder(corpus, {}).buildWithoutConcepts();
}

Graph buildGraph(const Corpus& corpus, const Review& review, const Progress& progress)
{
    const Analysis analysis = analyse(corpus, progress);
    return buildGraph(corpus, analysis, reviewCandidates(corpus, analysis, review), review);
}

} // namespace tl
