// The phrases that an expert said mean a function. No history teaches this signal's weight, so it keeps the shared one.

#include "core/recommend/ranker.h"
#include "core/recommend/signal.h"

namespace tl {
namespace {

class MeaningSignal : public Signal {
public:
    explicit MeaningSignal(const ProjectIndex& index) : m_index(index)
    {
        for (const Edge& edge : index.graph.edges()) {
            if (edge.rule != Rule::Expert || index.graph.node(edge.source).kind != NodeKind::Function ||
                edge.kind != RelationKind::Related)
                continue;
            Phrase phrase = {edge.target, edge.source,
                             index.vocabulary.keysOf(index.synonyms.reworded(index.graph.node(edge.target).name))};
            if (!phrase.keys.empty())
                m_phrases.push_back(std::move(phrase));
        }
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        for (const Phrase* phrase : phrasesIn(inquiry.query)) {
            values[phrase->function] = 1;
            inquiry.isMatched[phrase->function] = 1;
        }
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        for (const Phrase* phrase : phrasesIn(inquiry.query)) {
            if (phrase->function == function)
                grounds.others.push_back({{pathNode(m_index.graph, phrase->node)}, 1});
        }
    }

private:
    struct Phrase {
        NodeId node = 0;
        int function = 0;
        /// Its words and their pairs.
        std::vector<TermKey> keys;
    };

    /// A phrase gives way to a longer one that holds it.
    std::vector<const Phrase*> phrasesIn(const ParsedQuery& query) const
    {
        if (m_phrases.empty())
            return {};
        const std::vector<TermKey> keys = m_index.vocabulary.keysOf(query.text);
        std::vector<const Phrase*> found;
        for (const Phrase& phrase : m_phrases) {
            if (std::ranges::includes(keys, phrase.keys))
                found.push_back(&phrase);
        }
        std::erase_if(found, [all = found](const Phrase* phrase) {
            return std::ranges::any_of(all, [&](const Phrase* other) {
                return other->keys.size() > phrase->keys.size() && std::ranges::includes(other->keys, phrase->keys);
            });
        });
        return found;
    }

    const ProjectIndex& m_index;
    std::vector<Phrase> m_phrases;
};

} // namespace

std::unique_ptr<Signal> makeMeaningSignal(const ProjectIndex& index)
{
    return std::make_unique<MeaningSignal>(index);
}

} // namespace tl
