#include "core/graph/topics.h"

#include "core/base/tr.h"
#include "core/graph/clustering.h"
#include "core/graph/concept_spread.h"
#include "core/text/english_words.h"
#include "core/text/words.h"

#include <cmath>
#include <set>

namespace tl {
namespace {

constexpr std::size_t mostConceptsClustered = 1000;
constexpr std::size_t tiesOfConcept = 8;
/// With all of those. Fewer concepts are parted less finely.
constexpr double finestResolution = 3;
/// A topic whose untested concepts have this share of its weight is listed with those alone.
constexpr double untestedShare = 0.6;

class TopicFinder {
public:
    TopicFinder(const Knowledge& knowledge, const Progress& progress)
        : m_knowledge(knowledge), m_spreads(spreadsOf(knowledge, progress))
    {
        chooseConcepts();
        progress.check();
        tieConcepts();
    }

    std::vector<DomainTopic> find() const
    {
        const double size = std::sqrt(static_cast<double>(m_concepts.size()) / mostConceptsClustered);
        const std::vector<int> clusters = clusterByModularity(m_ties, std::max(1.0, finestResolution * size));
        std::map<int, std::vector<std::pair<double, NodeId>>> members;
        for (int item = 0; item < std::ssize(clusters); ++item) {
            double within = 0;
            for (const auto& [other, weight] : m_ties[item])
                within += clusters[other] == clusters[item] ? weight : 0;
            members[clusters[item]].emplace_back(within * weightOf(m_concepts[item]), m_concepts[item]);
        }
        std::vector<DomainTopic> topics;
        for (auto& [cluster, concepts] : members) {
            std::ranges::sort(concepts, std::greater());
            if (concepts.size() >= (members.size() > 12 ? 3U : 2U))
                topics.push_back(topicOf(concepts));
        }
        std::ranges::stable_sort(topics, std::greater(), [](const DomainTopic& topic) {
            return topic.inManuals + topic.functions + topic.steps;
        });
        return topics;
    }

private:
    const ConceptSpread& spreadOf(NodeId node) const { return m_spreads.ofNode[node]; }

    /// A single word of everyday language counts less than a phrase or a word of the trade.
    double weightOf(NodeId id) const
    {
        const Node& node = m_knowledge.graph.node(id);
        const bool isEveryday = hasHan(node.name) ? node.name.size() <= 2
                                                  : !node.name.contains(u' ') && node.name == node.name.toLower() &&
                                                        isInDictionary(node.name);
        return std::sqrt(static_cast<double>(spreadOf(id).stretches.size())) *
               (isEveryday && node.provisional ? 0.45 : 1);
    }

    /// Nouns that are common, but not so common as to be in every topic.
    void chooseConcepts()
    {
        const std::size_t most = std::max<std::size_t>(m_spreads.passages.size() / 8, 30);
        std::vector<std::pair<double, NodeId>> ranked;
        for (NodeId id = 0; id < std::ssize(m_spreads.ofNode); ++id) {
            const ConceptSpread& spread = spreadOf(id);
            const QString& name = m_knowledge.graph.node(id).name;
            if (spread.stretches.size() >= 2 && spread.stretches.size() <= most &&
                4 * spread.asNoun >= 3 * spread.occurrences && name.size() > (hasHan(name) ? 1 : 2))
                ranked.emplace_back(-weightOf(id), id);
        }
        std::ranges::sort(ranked);
        ranked.resize(std::min(ranked.size(), mostConceptsClustered));
        for (const auto& [weight, id] : ranked)
            m_concepts.push_back(id);
    }

    /// Each concept is tied to those whose stretches are most like its own, by their cosine.
    void tieConcepts()
    {
        std::vector<std::vector<int>> inStretch(m_spreads.passages.size());
        for (int item = 0; item < std::ssize(m_concepts); ++item) {
            for (const int stretch : spreadOf(m_concepts[item]).stretches)
                inStretch[stretch].push_back(item);
        }
        m_ties.resize(m_concepts.size());
        for (int item = 0; item < std::ssize(m_concepts); ++item) {
            const std::vector<int>& own = spreadOf(m_concepts[item]).stretches;
            std::vector<int> together(m_concepts.size());
            for (const int stretch : own) {
                for (const int other : inStretch[stretch])
                    ++together[other];
            }
            std::vector<std::pair<double, int>> nearest;
            for (int other = 0; other < std::ssize(together); ++other) {
                const std::size_t product = own.size() * spreadOf(m_concepts[other]).stretches.size();
                if (other != item && together[other] >= 2)
                    nearest.emplace_back(together[other] / std::sqrt(static_cast<double>(product)), other);
            }
            std::ranges::sort(nearest, std::greater());
            for (const auto& [cosine, other] : std::span(nearest).first(std::min(nearest.size(), tiesOfConcept)))
                m_ties[item][other] = m_ties[other][item] = cosine;
        }
    }

    /// A topic is known by its first concepts, and "Fast" says nothing beside "Fast Failover".
    void putFragmentsLast(std::vector<NodeId>& concepts) const
    {
        const Graph& graph = m_knowledge.graph;
        const std::vector<NodeId> all = concepts;
        std::ranges::stable_partition(concepts, [&](NodeId id) {
            return std::ranges::none_of(all, [&](NodeId whole) {
                return whole != id && graph.node(whole).name.contains(graph.node(id).name, Qt::CaseInsensitive) &&
                       2 * spreadOf(whole).stretches.size() >= spreadOf(id).stretches.size();
            });
        });
    }

    DomainTopic topicOf(const std::vector<std::pair<double, NodeId>>& concepts) const
    {
        double all = 0;
        double untested = 0;
        for (const auto& [centrality, id] : concepts) {
            all += centrality;
            untested += spreadOf(id).isTested || spreadOf(id).inManuals == 0 ? 0 : centrality;
        }
        DomainTopic topic;
        topic.isUntested = untested > untestedShare * all && !spreadOf(concepts.front().second).isTested;
        std::set<int> stretches;
        for (const auto& [centrality, id] : concepts) {
            if (!topic.isUntested || !spreadOf(id).isTested) {
                topic.concepts.push_back(id);
                stretches.insert(spreadOf(id).stretches.begin(), spreadOf(id).stretches.end());
            }
        }
        putFragmentsLast(topic.concepts);
        std::map<int, int> byManual;
        for (const int stretch : stretches) {
            const Passage& passage = m_knowledge.analysis->passages[m_spreads.passages[stretch]];
            ++(passage.kind == Passage::Kind::Document ? topic.inManuals
               : passage.kind == Passage::Kind::Step   ? topic.steps
                                                       : topic.functions);
            if (passage.kind == Passage::Kind::Document)
                ++byManual[passage.index];
        }
        if (const auto most = std::ranges::max_element(byManual, {}, [](const auto& entry) { return entry.second; });
            most != byManual.end())
            topic.manual = m_knowledge.corpus->documents[most->first].name;
        return topic;
    }

    const Knowledge& m_knowledge;
    ConceptSpreads m_spreads;
    /// The items that are clustered.
    std::vector<NodeId> m_concepts;
    Ties m_ties;
};

} // namespace

std::vector<DomainTopic> findTopics(const Knowledge& knowledge, const Progress& progress)
{
    progress.report(Tr::tr("Finding the topics"));
    return TopicFinder(knowledge, progress).find();
}

QStringList conceptNames(const Graph& graph, const DomainTopic& topic, std::size_t first, std::size_t count)
{
    QStringList names;
    for (std::size_t at = first; at < topic.concepts.size() && at - first < count; ++at)
        names.append(graph.node(topic.concepts[at]).name);
    return names;
}

} // namespace tl
