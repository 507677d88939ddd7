#include "core/recommend/synonyms.h"

namespace tl {
namespace {

bool isStatedSynonym(const Edge& edge)
{
    return edge.kind == RelationKind::Synonym && (edge.rule == Rule::Expert || edge.rule == Rule::ProjectGlossary);
}

/// A synonym of a synonym is in the same group.
std::vector<std::vector<NodeId>> synonymGroups(const Graph& graph)
{
    std::vector<std::vector<NodeId>> groups;
    KeyMap<bool> seen;
    for (const Edge& edge : graph.edges()) {
        if (!isStatedSynonym(edge) || !seen.add(edge.source + 1))
            continue;
        std::vector<NodeId>& group = groups.emplace_back(1, edge.source);
        for (std::size_t at = 0; at < group.size(); ++at) {
            for (const Neighbour& other : graph.neighbours(group[at], NodeKind::Concept)) {
                if (isStatedSynonym(graph.edges()[other.edge]) && seen.add(other.node + 1))
                    group.push_back(other.node);
            }
        }
    }
    return groups;
}

} // namespace

Synonyms::Synonyms(const Corpus& corpus, const Graph& graph, const Vocabulary& vocabulary) : m_vocabulary(vocabulary)
{
    const std::vector<std::vector<NodeId>> groups = synonymGroups(graph);
    if (groups.empty())
        return;
    for (const std::vector<NodeId>& group : groups) {
        for (const NodeId node : group)
            add(node, graph.node(node).name);
    }
    chooseStandards(corpus, graph, groups);
    // A term may hold a shorter one: if "valve" is read as "tap", then "coolant tap" is "coolant valve".
    std::vector<std::pair<NodeId, QString>> spellings;
    for (const std::vector<NodeId>& group : groups) {
        for (const NodeId node : group) {
            std::vector<Match> inner = matchesIn(graph.node(node).name, false);
            std::erase_if(inner, [&](const Match& match) { return standardOf(match.node) == standardOf(node); });
            spellings.emplace_back(node, replaced(graph.node(node).name, inner, nullptr));
        }
    }
    for (const auto& [node, spelling] : spellings) {
        add(node, spelling);
        m_spellings.insert(node + 1) = spelling;
    }
}

void Synonyms::add(NodeId node, const QString& spelling)
{
    const std::vector<Token> tokens = tokenize(spelling);
    TermKey key = 0;
    for (const Token& token : tokens) {
        const Vocabulary::Stem stem = m_vocabulary.lookUpStem(spelling, token);
        key = extendKey(key, stem.key, stem.length);
    }
    if (key != 0)
        m_members.add(key, node);
    m_spellings.add(node + 1, spelling);
    m_mostTokens = std::max(m_mostTokens, tokens.size());
}

/// The standard is the term that the functions and the implemented steps use most, so that little is rewritten.
void Synonyms::chooseStandards(const Corpus& corpus, const Graph& graph, const std::vector<std::vector<NodeId>>& groups)
{
    std::vector<int> uses(graph.nodes().size());
    const auto count = [&](const QString& text) {
        for (const Match& match : matchesIn(text, true))
            ++uses[match.node];
    };
    for (const Function& function : corpus.functions)
        count(function.name + u'\n' + function.description);
    for (NodeId id = 0; id < std::ssize(uses); ++id) {
        const Node& node = graph.node(id);
        if (node.kind != NodeKind::Concept && !graph.neighbours(id, NodeKind::Function).empty())
            count(node.name);
    }
    for (const std::vector<NodeId>& group : groups) {
        const NodeId standard = std::ranges::max(
            group, {}, [&](NodeId node) { return std::tuple(uses[node], graph.node(node).frequency, -node); });
        for (const NodeId node : group)
            m_standards.add(node + 1, standard);
    }
}

std::vector<Synonyms::Match> Synonyms::matchesIn(const QString& text, bool mayBeWhole) const
{
    const std::vector<Token> tokens = tokenize(text);
    std::vector<Vocabulary::Stem> stems;
    stems.reserve(tokens.size());
    for (const Token& token : tokens)
        stems.push_back(m_vocabulary.lookUpStem(text, token));
    const std::size_t longest = mayBeWhole ? m_mostTokens : tokens.size() - 1;
    std::vector<Match> matches;
    for (std::size_t first = 0, next = 1; first < tokens.size(); first = next++) {
        std::optional<Match> match;
        TermKey key = 0;
        for (std::size_t last = first; last < std::min(tokens.size(), first + longest); ++last) {
            key = extendKey(key, stems[last].key, stems[last].length);
            if (const NodeId* node = m_members.find(key)) {
                match = {*node, tokens[first].start, tokens[last].end()};
                next = last + 1;
            }
        }
        if (match)
            matches.push_back(*match);
    }
    return matches;
}

QString Synonyms::replaced(const QString& text, std::span<const Match> matches, std::vector<Rewording>* changes) const
{
    QString result;
    qsizetype done = 0;
    for (const Match& match : matches) {
        const NodeId standard = standardOf(match.node);
        const QString spelling = m_spellings.value(standard + 1);
        result += QStringView(text).sliced(done, match.start - done);
        // The spaces keep the term apart from the other words of an identifier or of a Chinese sentence.
        if (!result.isEmpty() && result.back().isLetterOrNumber())
            result += u' ';
        if (changes && standard != match.node)
            changes->push_back({match.node, standard, result.size(), spelling.size()});
        const bool isKept = standard == match.node && !spelling.contains(u' ');
        result += isKept ? text.sliced(match.start, match.end - match.start) : spelling;
        done = match.end;
        if (done < text.size() && text[done].isLetterOrNumber())
            result += u' ';
    }
    return result.append(QStringView(text).sliced(done));
}

QString Synonyms::reworded(const QString& text, std::vector<Rewording>* changes) const
{
    return m_mostTokens == 0 ? text : replaced(text, matchesIn(text, true), changes);
}

} // namespace tl
